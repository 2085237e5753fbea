import { describe, expect, test } from "vitest";
import { NO_REFERENCE_DATA } from "@/lib/catalog/heading";
import { Engine } from "@/lib/matching/engine";
import { ListingIndex } from "@/lib/search/listing-index";
import { company } from "@/test/listings";
import { areLineal, rankGrounds } from "../rank";
import { catalogGrounds } from "./catalog-grounds";
import { heldTogetherGrounds } from "./held-together";
import { supplyChains } from "./supply-chains";

const engine = new Engine();
const { sic } = engine.parts.catalog;

function related(code: string, grounds = catalogGrounds(engine, code)) {
  return new Map(
    rankGrounds(sic, code, grounds)
      .slice(0, 10)
      .map((association) => [association.code, association]),
  );
}

describe("by the general rules, with no pack and without the supply table", () => {
  test.each([
    ["2015", "5144", "same-goods", /^Wholesales the same goods: .*chicken/],
    ["5144", "2015", "same-goods", /^Makes the same goods/],
    ["3711", "5012", "same-goods", /^Wholesales the same goods: automobiles/],
    ["3711", "3714", "similar-headings", /^Its headings/],
    ["3873", "7631", "same-goods", /^Repairs the same goods: (?!.*repair).*watch/],
    ["3011", "5531", "same-goods", /^Retails the same goods: .*tire/],
  ])("%s is related to %s", (code, other, kind, reason) => {
    const general = catalogGrounds(engine, code).filter(({ kind }) => kind !== "supplier" && kind !== "customer");
    expect(related(code, general).get(other)).toMatchObject({
      kind,
      reason: expect.stringMatching(reason),
    });
    expect([...related(code).keys()]).toContain(other);
  });
});

test("a producer and its supplier each know the other's part", () => {
  expect(related("2448").get("2421")).toMatchObject({ kind: "supplier", reason: "Supplies lumber" });
  expect(related("2893").get("2754")).toMatchObject({ kind: "customer", reason: "Buys printing ink" });
});

test("the supply table names only real nodes, on both sides of each line", () => {
  for (const { goods, suppliers, customers } of supplyChains()) {
    expect(customers, goods).not.toEqual([]);
    expect([...suppliers, ...customers].filter((code) => !sic.node(code))).toEqual([]);
  }
});

test("a branch is related to branches of its own level", () => {
  const codes = [...related("201").keys()];
  expect(codes).toContain("514");
  expect(codes.filter((code) => code.length > 3)).toEqual([]);
});

test("every association has a strength and a reason, and none leads up or down the node's own line", () => {
  for (const { code } of sic.nodes.filter((_, at) => at % 19 === 0)) {
    for (const { code: other, strength, reason } of related(code).values()) {
      expect(areLineal(sic, code, other)).toBe(false);
      expect(strength > 0 && strength <= 1).toBe(true);
      expect(reason).toMatch(/^[A-Z].*[^\s:,;]$/);
    }
  }
});

test("a pack's cross-reference relates both industries, and its headings bring others near", () => {
  const text = "those making kites are classified in Industry 3944";
  const withPack = new Engine({
    ...NO_REFERENCE_DATA,
    crossReferences: [{ fromCode: "2015", toCode: "3944", text }],
    manualHeadings: ["Snoods", "Wattle clips", "Gizzard stones"].flatMap((text) => [
      { code: "2015", text },
      { code: "5072", text: `${text}-wholesale` },
    ]),
  });
  const all = (code: string, on = withPack) => rankGrounds(sic, code, catalogGrounds(on, code));
  const reference = { kind: "cross-reference", reason: expect.stringContaining(text) };
  expect(all("2015")).toContainEqual(expect.objectContaining({ code: "3944", ...reference }));
  expect(all("3944")).toContainEqual(expect.objectContaining({ code: "2015", ...reference }));
  expect(all("2015").find(({ code }) => code === "5072")?.reason).toMatch(
    /goods: Snoods, Wattle clips, Gizzard stones$/,
  );
  expect(all("2015", engine).map(({ code }) => code)).not.toContain("5072");
});

test("codes that three companies state together are related; inferred codes and withdrawn listings do not count", () => {
  const index = new ListingIndex(engine);
  const held = () => rankGrounds(sic, "2448", heldTogetherGrounds(index, "2448"));
  const industries = ["2448", "7389"].map((code) => ({ code, origin: "crosswalk", confidence: 0.5 }));
  for (const id of [1, 2, 3]) index.put(company(`Stated ${id}`, { id, sic: ["2448", "4213"] }));
  for (const id of [4, 5, 6]) index.put(company(`Inferred ${id}`, { id, industries }));
  expect(held()).toMatchObject([{ code: "4213", reason: "3 companies here are also in SIC 4213" }]);
  index.remove(3);
  expect(held()).toEqual([]);
});
