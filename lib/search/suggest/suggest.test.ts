import { describe, expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { company } from "@/test/listings";
import { ListingIndex } from "../listing-index";
import { suggestRequestSchema } from "../query";
import { suggest } from "./suggest";

const engine = new Engine();
const dayton = { city: "Dayton", region: "OH", country: "US" };

function directory() {
  const index = new ListingIndex(engine);
  const put = (id, name, fields) => index.put({ ...company(name, { ...dayton, slug: `c${id}`, ...fields }), id });
  put(1, "Métallurgie Côté", { sic: ["3593"] });
  put(2, "Hydra Works");
  const ask = (q, field = "q", limit = 8) =>
    suggest(index, suggestRequestSchema.parse({ q, field, limit })).completions;
  return { index, put, ask };
}
const { ask } = directory();
const texts = (completions) => completions.map(({ text }) => text);
const kinds = (completions) => [...new Set(completions.map(({ kind }) => kind))];

describe("suggestions", () => {
  it.each(["metallurgie c", "COTE", "côt mét"])("complete a company's name from %s", (q) => {
    expect(ask(q)).toContainEqual({
      kind: "company",
      text: "Métallurgie Côté",
      label: "Métallurgie Côté",
      detail: "Dayton, Ohio, United States",
      slug: "c1",
    });
  });

  it("match the beginnings of words only", () => {
    expect(ask("ydraulic")).toEqual([]);
    expect(texts(ask("hydr cyl"))).toContain("hydraulic cylinders");
  });

  it("fit the field", () => {
    expect(kinds(ask("hydra", "product"))).toEqual(["term", "company"]);
    expect(kinds(ask("fluid", "industry"))).toEqual(["industry", "term"]);
    expect(kinds(ask("day", "location"))).toEqual(["place"]);
  });

  it("complete a code, with industries that have suppliers first", () => {
    expect(texts(ask("35", "industry")).slice(0, 4)).toEqual(["SIC 35", "SIC 359", "SIC 3593", "SIC 351"]);
    expect(texts(ask("seals, SIC 3593"))).toEqual(["seals, SIC 3593"]);
  });

  it("put terms that have suppliers first, for as long as they have them", () => {
    const { index, ask } = directory();
    const title = engine.parts.catalog.sic.title("3593");
    expect(ask("hy", "product")[0].detail).toBe(title);
    index.remove(1);
    expect(ask("hy", "product")[0].detail).not.toBe(title);
  });

  it.each([
    ["I need hydraulic cyl", "I need hydraulic cylinders"],
    ["gaskets, hydraulic cyl", "gaskets, hydraulic cylinders"],
    ["food-grade citric ac", "food-grade citric acid"],
    ["pallets in Dayt", "pallets in Dayton"],
    ["pallets in Ohio or Michi", "pallets in Ohio or Michigan"],
    ["citric acid, 25 kg bags, New Eng", "citric acid, 25 kg bags, New England"],
    ["pallets within 50 miles of dayt", "pallets within 50 miles of Dayton"],
  ])("complete the end of %s and keep the rest", (q, text) => {
    expect(texts(ask(q)).map((each) => each.slice(0, text.length))).toContain(text);
  });

  it.each([
    "",
    " %_\\ ",
    "gaskets,",
    "pallets in ",
    "acid, purity at le",
    "gaskets -rub",
    "citric acid, 25",
    "citric acid, 25 kg",
  ])("are none for %j", (q) => expect(ask(q)).toEqual([]));

  it("take no list of goods for a list of places", () => {
    expect(kinds(ask("nuts and bo"))).not.toContain("place");
  });

  it("keep to the limit, and say nothing twice", () => {
    const completions = ask("wood pal", "q", 20).map(({ text }) => text.toLowerCase());
    expect(completions).toContain("wood pallets and skids");
    expect(completions).toEqual([...new Set(completions)]);
    expect(ask("s", "q", 3)).toHaveLength(3);
  });

  it("follow listings that are added, renamed and removed", () => {
    const { index, put, ask } = directory();
    expect(ask("qwz")).toEqual([]);
    put(3, "Qwzx One");
    put(4, "Qwzx Two");
    expect(texts(ask("qwz"))).toEqual(["Qwzx One", "Qwzx Two"]);
    put(3, "Qwzx Three");
    index.remove(4);
    expect(texts(ask("qwz"))).toEqual(["Qwzx Three"]);
  });
});
