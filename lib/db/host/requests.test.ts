import { Readable } from "node:stream";
import { protocol } from "@electric-sql/pglite";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { readRequests } from "./requests";

const { serialize } = protocol;

it("yields the start-up message and whole requests, wherever the bytes are cut", async () => {
  const requests = [
    [serialize.startup({ user: "postgres" })],
    [serialize.query("SELECT 'S'")],
    [serialize.parse({ text: "SELECT $1" }), serialize.bind({ values: ["Q"] }), serialize.execute(), serialize.sync()],
    [serialize.sync()],
  ].map((messages) => Buffer.concat(messages));
  const bytes = Buffer.concat([...requests, serialize.parse({ text: "never synced" })]);

  await fc.assert(
    fc.property(fc.array(fc.nat(bytes.length), { maxLength: 60, size: "max" }), async (cuts) => {
      const starts = [0, ...cuts.sort((a, b) => a - b)];
      const chunks = starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
      expect(await Readable.from(readRequests(Readable.from(chunks))).toArray()).toEqual(requests);
    }),
  );
});
