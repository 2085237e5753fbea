import { expect, it } from "vitest";
import { loadCatalog } from "./catalog";

const { naics } = loadCatalog();

const industries = (code: string, country?: string) =>
  [...(naics.read(code, country)?.shares ?? [])].sort((a, b) => b[1] - a[1]).map(([sic]) => sic);

it("reads a current code with its title, likeliest industry first", () => {
  expect(naics.read("333995")?.title).toMatch(/Fluid Power Cylinder/);
  expect(industries("333995")[0]).toBe("3593");
});

it("adds the industries that list a code after its main ones", () => {
  const [, ...main] = naics.editions.current["339999"] ?? [];
  expect(industries("339999").slice(0, main.length)).toEqual(main);
  expect(industries("339999").length).toBeGreaterThan(main.length);
});

it("reads a retired code", () => {
  expect(naics.read("212221")).toEqual({ code: "212221", title: "Gold Ore Mining", shares: new Map([["1041", 1]]) });
});

it("reads a Canadian code whatever the company's country", () => {
  expect(industries("113312", "CA")).toEqual(["2411"]);
  expect(naics.read("113312", "US")?.title).toBe("Contract Logging");
  expect(industries("41", "CA")[0]).toMatch(/^5[01]/);
});

it("prefers the Canadian meaning of a shared code only for a Canadian company", () => {
  expect(naics.read("212231", "CA")?.title).toBe("Lead-Zinc Ore Mining");
  expect(naics.read("212231", "US")?.title).toBe("Lead Ore and Zinc Ore Mining");
});

it("pools the industries under a short code", () => {
  expect(industries("1111")).toEqual(expect.arrayContaining(["0111", "0112", "0115", "0116"]));
  expect(industries("1111")).not.toContain("0161");
});

it("pools the sectors of a range", () => {
  expect(industries("31-33")).toEqual(expect.arrayContaining(["2011", "2448", "3593"]));
  expect(industries("31-33")).not.toContain("6021");
});

it("falls back on the longest known prefix of an unknown code", () => {
  expect(naics.read("111149")).toEqual({ code: "11114", shares: new Map([["0111", 1]]) });
});

it.each(["339999", "3399", "44-45"])("gives %s shares that sum to 1", (code) => {
  expect([...(naics.read(code)?.shares.values() ?? [])].reduce((sum, share) => sum + share, 0)).toBeCloseTo(1);
});

it.each(["", "3", "000000", "33-31", "none", "constructor"])("has no reading of %j", (code) => {
  expect(naics.read(code)).toBeUndefined();
});
