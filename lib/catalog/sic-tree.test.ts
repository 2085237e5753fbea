import { describe, expect, it } from "vitest";
import { loadCatalog } from "./catalog";

const { sic } = loadCatalog();

describe("the nearest node", () => {
  it.each([
    ["an industry", "3593", "3593"],
    ["a division in lower case", "d", "D"],
    ["an industry without its leading zero", "111", "0111"],
    ["a group that could also be such an industry", "211", "211"],
    ["a major group padded with zeros", "2800", "28"],
    ["a group padded with a zero", "3590", "359"],
    ["an industry of the SEC's own", "3576", "357"],
    ["an eight-digit extension", "35930100", "3593"],
  ])("of %s, %s, is %s", (_, code, nearest) => {
    expect(sic.nearest(code)?.code).toBe(nearest);
  });

  it.each(["", "3", "0000", "6600", "35x3", "Z"])("of %j is none", (code) => {
    expect(sic.nearest(code)).toBeUndefined();
  });
});

it.each([
  [["3593"], "3593"],
  [["3593", "3594"], "359"],
  [["3593", "3594", "3541"], "35"],
  [["3593", "35"], "35"],
  [["3593", "2448"], "D"],
  [["3593", "5084"], undefined],
  [["3593", "0000"], undefined],
  [[], undefined],
])("the common ancestor of %j is %s", (codes, ancestor) => {
  expect(sic.commonAncestor(codes)?.code).toBe(ancestor);
});
