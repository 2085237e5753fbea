import fc from "fast-check";
import { expect, test } from "vitest";
import { readAttributes } from "./read";

test("a buyer's sentence gives its requirements and leaves the product", () => {
  const { attributes, rest } = readAttributes("food-grade citric acid, purity at least 99.5%, 25 kg bags", "need");
  expect(attributes.map(({ name, label }) => `${name}: ${label}`)).toEqual([
    "quality: food grade",
    "purity: at least 99.5%",
    "packing: 25 kg bags",
  ]);
  expect(rest).toBe("citric acid");
});

test.each([
  "wooden pallets",
  "3D printing",
  "100%",
  "3593",
  "solar panels",
  "3M tape",
  "3m tape",
  "key fob",
  "green energy",
  "cod",
  "2 in 1 shampoo",
  "5G antennas",
])("%s asks for a product and nothing else", (text) =>
  expect(readAttributes(text, "need")).toEqual({ attributes: [], rest: text }),
);

test.each([
  ["stainless steel pipe", "composition"],
  ["316 stainless", "composition"],
  ["black pepper", "color"],
  ["M8 bolts", "size"],
  ["pumps for mining", "application"],
])("%s keeps its words and also requires a %s", (text, name) => {
  expect(readAttributes(text, "need")).toMatchObject({ attributes: [{ name }], rest: text });
});

test.each([
  ["need 5 MT of wheat", "wheat"],
  ["flour in 50 lb bags", "flour"],
  ["55 gallon drums", "drums"],
])("%s leaves %s", (text, rest) => expect(readAttributes(text, "need").rest).toBe(rest));

test("any text gives spans that are in order, apart, and hold their words", () => {
  const piece = fc.constantFrom(
    ..."1|25|1/2|½|,|.|-|/| | | |x|%|$|kg|in|°C| to | or |min|bags|purity |CIF |May|for |red|made in |USA|İ|¦|(".split(
      "|",
    ),
  );
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join("")),
  );
  fc.assert(
    fc.property(texts, fc.constantFrom("need" as const, "offer" as const), (text, side) => {
      let reached = 0;
      for (const { start, end, text: written, label } of readAttributes(text, side).attributes) {
        expect(reached <= start && start < end && end <= text.length).toBe(true);
        expect(written).toBe(text.slice(start, end));
        expect(label).not.toMatch(/NaN|Infinity/);
        reached = end;
      }
    }),
    { seed: 1998, numRuns: 3000 },
  );
}, 30_000);
