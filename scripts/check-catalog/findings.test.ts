import { expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { compareCatalog, passes } from "./findings";

const catalog = loadCatalog();
const pair = (sic: string, code: string) => ({
  sic,
  naics2002: code,
  naics2007: code,
  naics2012: code,
  naics2017: code,
  naics2022: code,
});
const nodes = catalog.sic.nodes.map(({ code, title, parent = "" }) => ({ code, title, parent }));
const pairs = Object.keys(catalog.naics.editions.current).flatMap((code) =>
  [...(catalog.naics.read(code)?.shares.keys() ?? [])].map((sic) => pair(sic, code)),
);

it.each([
  ["equal tables", {}, []],
  ["other titles", { nodes: nodes.map((node) => ({ ...node, title: "Other" })) }, []],
  ["a few unconfirmed pairs", { pairs: pairs.filter((_, index) => index % 20) }, []],
  ["a code that only the catalogue has", { nodes: nodes.slice(1) }, ["SIC codes"]],
  ["a code that only the table has", { nodes: [...nodes, { code: "0110", parent: "011", title: "" }] }, ["SIC codes"]],
  [
    "another parent",
    { nodes: nodes.map((node) => (node.code === "20" ? { ...node, parent: "A" } : node)) },
    ["SIC parents"],
  ],
  ["many unconfirmed pairs", { pairs: pairs.filter((_, index) => index % 8) }, ["SIC-NAICS 2022 pairs"]],
  ["a NAICS industry known only by its prefix", { pairs: [...pairs, pair("0111", "111149")] }, ["lead to"]],
])("judges %s", (_, change, failures) => {
  const failed = compareCatalog(catalog, { nodes, pairs, ...change }).filter((finding) => !passes(finding));
  expect(failed.map(({ subject }) => subject)).toEqual(failures.map((words) => expect.stringContaining(words)));
});
