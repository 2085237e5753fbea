import { expect, it } from "vitest";
import { crossReferencesOf } from "./cross-references";

const clauses = (description: string) =>
  Object.fromEntries(crossReferencesOf("3599", description).map(({ toCode, text }) => [toCode, text]));

it("gives each code the clause that says what goes there", () => {
  expect(
    clauses(
      "Makers of gears. Rams are classified in Industry 3593, and those of oak in Manufacturing, Major Group 24.",
    ),
  ).toEqual({ 3593: "Rams are classified in Industry 3593", 24: "those of oak in Manufacturing, Major Group 24" });
});

it.each([
  ["Industries 3541 and 3542", ["3541", "3542"]],
  ["Industries 2211, 2221, or 2299", ["2211", "2221", "2299"]],
  ["Industry Group 353", ["353"]],
  ["Industry Groups 071 through 073", ["071", "072", "073"]],
  ["Major Group 13", ["13"]],
  ["3593", ["3593"]],
])("reads every code of %s", (place, codes) => {
  expect(Object.keys(clauses(`Others are classified in ${place}.`))).toEqual(codes);
});

it.each([
  "Dyers are classified in Industry 2231 if the yarn is wool, and in Industry 2269 if it is not",
  "Sofa shops are classified in Industry 2512 or in Retail Trade, Industry 5712",
  "Barges on the St. Lawrence are classified in Industry 4432",
])("keeps a sentence whole when a part would mislead: %s", (sentence) => {
  expect(new Set(Object.values(clauses(`Makers of gears. ${sentence}. `)))).toEqual(new Set([sentence]));
});

it("joins two clauses that name one code", () => {
  expect(clauses("Rams are classified in Industry 3593. Jacks are classified in Industry 3593.")).toEqual({
    3593: "Rams are classified in Industry 3593; Jacks are classified in Industry 3593",
  });
});

it.each([
  "Guns of more than 30 mm. are classified here.",
  "Goods, not elsewhere classified, like those of Industry 3593.",
  "Job shops are classified in Industry 3599.",
])("finds no other industry in: %s", (description) => {
  expect(clauses(description)).toEqual({});
});
