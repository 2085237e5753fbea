import * as fc from "fast-check";
import { expect, it } from "vitest";
import { PARSERS, PIECES } from "@/test/parsers";

const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES), weight: 4 },
  fc.string({ unit: "binary", maxLength: 4 }),
);
const texts = fc.array(piece, { maxLength: 20, size: "max" }).map((pieces) => pieces.join(""));

it.each(PARSERS)("the parser of $name takes any text, and reads it alike each time", async ({ parse }) => {
  await fc.assert(
    fc.property(texts, (text) => void expect(parse(text)).toEqual(parse(text))),
    { seed: 8, numRuns: 200 },
  );
});
