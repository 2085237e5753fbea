import * as fc from "fast-check";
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

test.each([
  ["a food's variety is no colour", "Red Harvest barbecue sauce, 18 oz", ["weight: 18 oz"]],
  ["a utensil keeps its colour and material", "red silicone soup spoon", ["color: red", "composition: silicone"]],
  ["a food's brand is no material", "Copper Hill dark roast", []],
  ["a container before a food's weight is its pack", "Plum sauce jar 12 oz", ["packing: jar 12 oz"]],
  ["a container on sale has a volume", "Wash bottle 500 ml", ["volume: 500 ml"]],
  ["a long container name is still a pack", "Pretzels, 30 oz family size bag", ["packing: 30 oz family size bag"]],
  ["a pack's contents are no quantity", "Chamomile infusion, 20 bags", []],
  ["a lot is a quantity", "Hinges, 5000 pcs", ["quantity: 5000 pcs"]],
  ["opening hours are no quantity", "Open 360 days a year", []],
  ["a yield is no volume", "Cider kit, makes 3 gallons", []],
  ["a dose is no weight", "Aspirin 81 mg tablets", []],
  ["a nutrient is no weight", "Bar with 12 g of pea protein", []],
  ["what a tool works on is no material", "CUTTER PIPE COPPER", []],
  ["a blade keeps its material", "Saw blade carbide", ["composition: carbide"]],
  ["what a cleaner cleans is no material", "Granite and tile cleaner", []],
  ["a toe cap is not the boot's material", "Steel toe rubber boots", ["composition: rubber"]],
  ["short sleeves are not stainless", "POLO SHIRT SS", []],
  ["a blend is one material", "Apron, cotton/polyester", ["composition: cotton/polyester"]],
  ["people are no use", "A gift for jazz lovers", []],
  ["a benefit is no use", "Padded for lasting comfort", []],
  ["a sentence that goes on is no use", "Sorry for late replies during our busy season", []],
  ["a cross-reference is no use", "Ladders (for scaffolds see group 12)", []],
  ["equipment served is a use", "Belts for lawn mowers", ["application: for lawn mowers"]],
  ["a list number is no thread", "M017 Saline flush", []],
  ["length by width is no pack", "Mat 9L x 4W", []],
])("in an offer, %s", (_, text, expected) => {
  const { attributes } = readAttributes(text, "offer");
  expect(attributes.map(({ name, text: written }) => `${name}: ${written}`)).toEqual(expected);
});

test("any text gives spans that are in order, apart, and hold their words", async () => {
  const piece = fc.constantFrom(
    ..."1|25|1/2|½|,|.|-|/| | | |x|%|$|kg|in|°C| to | or |min|bags|purity |CIF |May|for |red|made in |USA|İ|¦|(".split(
      "|",
    ),
  );
  const texts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(piece, { maxLength: 30, size: "max" }).map((pieces) => pieces.join("")),
  );
  await fc.assert(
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
