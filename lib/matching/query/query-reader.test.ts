import { describe, expect, it } from "vitest";
import { NO_REFERENCE_DATA } from "@/lib/catalog/heading";
import { assembleParts } from "../model/matcher-parts";

const { queries } = assembleParts(NO_REFERENCE_DATA);
const terms = (text) =>
  queries
    .read(text)
    .whole.words.map(({ term }) => term)
    .join(" ");
const needs = (text) => queries.read(text).needs.map((need) => need.text.toLowerCase());

describe("QueryReader", () => {
  it.each([
    ["ss pipes", "stainless steel pipe"],
    ["Galvanised aluminium MOULDS", "galvanized aluminum mold"],
    ["knives, boxes & batteries", "knife box battery"],
    ["safety glasses", "safety glasses"],
    ["Quality digital watches export", "digital watch"],
    ["Cadmium 99.999% purity", "cadmium"],
    ["25 kg bags of 3D printing powder", "bag 3d printing powder"],
    ["quality control", "quality control"],
    ["gloves without latex", "glove"],
    ["100%", "100%"],
  ])("reads %s as %s", (text, expected) => {
    expect(terms(text)).toBe(expected);
  });

  it("takes a business word for the kind of business", () => {
    const { whole } = queries.read("auto parts mfg");
    expect([terms("auto parts mfg"), [...whole.types]]).toEqual(["auto part", [["manufacturing", 1]]]);
  });

  it.each([
    ["Steam coal - plywood - rattan", ["steam coal", "plywood", "rattan"]],
    ["bolts, rivets, washers", ["bolts", "rivets", "washers"]],
    ["cheap hydraulic pumps and valves", ["hydraulic pumps", "hydraulic valves"]],
    ["Desks and tables, wood", ["desks, wood", "tables, wood"]],
    ["pallets, timber", []],
    ["1/2 inch copper pipe", []],
    ["pumps and spare parts", []],
    ["lithium-ion batteries", []],
  ])("finds the needs of %s", (text, expected) => {
    expect(needs(text)).toEqual(expected);
  });

  it.each(["qwzx vbnm", "forklift", "handtools", "Köln", "M8 bolts"])("leaves the spelling of %s alone", (text) => {
    expect(queries.read(text).corrected).toBeNull();
  });
});
