import { expect, it } from "vitest";
import { loadCatalog } from "./catalog";

const { sic, naics, context, goodsChapters } = loadCatalog();

it("holds the whole 1987 tree, each code once", () => {
  const levels = ["division", "major_group", "industry_group", "industry"];
  expect(levels.map((level) => sic.nodes.filter((node) => node.level === level).length)).toEqual([10, 83, 416, 1005]);
  expect(new Set(sic.nodes.map(({ code }) => code)).size).toBe(1514);
});

it("files each group and industry under its prefix", () => {
  const lower = sic.nodes.filter(({ level }) => level.startsWith("industry"));
  expect(lower.filter(({ code, parent }) => code.slice(0, -1) !== parent)).toEqual([]);
});

it("holds the 96 goods chapters, 01 to 97 without the reserved 77", () => {
  const chapters = Array.from({ length: 97 }, (_, index) => String(index + 1).padStart(2, "0"));
  expect(Object.keys(goodsChapters).sort()).toEqual(chapters.filter((chapter) => chapter !== "77"));
});

it("holds at least 15,000 terms, and 8 for each industry", () => {
  expect(sic.industries.flatMap(({ terms }) => terms).length).toBeGreaterThanOrEqual(15_000);
  expect(sic.industries.filter(({ terms }) => terms.length < 8).map(({ code }) => code)).toEqual([]);
});

it("lists no term or NAICS code twice in an industry", () => {
  const repeats = sic.industries.flatMap(({ code, terms, naics }) =>
    [...terms, ...naics]
      .map((item) => `${code} ${item.toLowerCase()}`)
      .filter((item, index, all) => all.indexOf(item) < index),
  );
  expect(repeats).toEqual([]);
});

it("names only NAICS 2022 industries in the SIC files", () => {
  expect(sic.industries.flatMap((industry) => industry.naics).filter((code) => !naics.title(code))).toEqual([]);
});

it("gives every industry but the nonclassifiable a NAICS code", () => {
  expect(sic.industries.filter(({ code, naics }) => naics.length === 0 && code !== "9999")).toEqual([]);
});

it.each(Object.entries(naics.editions))("leads every %s NAICS code to SIC industries that exist", (_, edition) => {
  const faulty = Object.entries(edition).filter(
    ([code, [, ...main]]) => !/^\d{6}$/.test(code) || main.length === 0 || !main.every((to) => sic.industry(to)),
  );
  expect(faulty).toEqual([]);
});

it("calls no current NAICS code retired", () => {
  expect(Object.keys(naics.editions.retired).filter((code) => naics.title(code))).toEqual([]);
});

it("has context words for every industry, and for nothing else", () => {
  expect(Object.keys(context).sort()).toEqual(sic.industries.map(({ code }) => code));
});
