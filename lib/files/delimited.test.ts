import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { readDelimited, splitTidy } from "./delimited";
import { bufferSource, type Source } from "./source";
import { readLines } from "./text";

const textOf = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 14 });

it("splits a tidy row as the parser does", async () => {
  const property = fc.property(textOf('"', '"', ",", ",", "a", " ", "\n"), (text) => {
    const cells = splitTidy(text, ",");
    const slowly = () => parse(text, { trim: true, record_delimiter: "\n" })[0] ?? [""];
    if (cells === "open") expect(slowly).toThrow(/Quote Not Closed/);
    else if (cells) expect(cells).toEqual(slowly());
  });
  await fc.assert(property, { seed: 4, numRuns: 5000 });
});

it("gives the same rows wherever the file's pieces end", async () => {
  async function rowsOf(source: Source) {
    const rows = [];
    for await (const some of readDelimited(source.name, readLines(source, "UTF-8"), ",")) rows.push(...some);
    return rows;
  }
  const property = fc.property(textOf('"', ",", "é", "\r", "\n"), async (text) => {
    const whole = bufferSource("a.csv", Buffer.from(text));
    async function* read() {
      for (const byte of Buffer.from(text)) yield Buffer.of(byte);
    }
    expect(await rowsOf({ ...whole, read })).toEqual(await rowsOf(whole));
  });
  await fc.assert(property, { seed: 4, numRuns: 1000 });
});
