import type { SicLevel, SicTree } from "@/lib/catalog/sic-tree";
import type { Step } from "./answer";
import type { ListingIndex } from "./listing-index";
import type { Selection } from "./selection";
import { tally } from "./tables/tally";

const LEVELS: SicLevel[] = ["division", "major_group", "industry_group", "industry"];

const ancestorTables = new WeakMap<SicTree, Int32Array[]>();

/** By level and by node: the position of the node at that level which holds it, or one past the last. */
function ancestorsOf(sic: SicTree): Int32Array[] {
  let tables = ancestorTables.get(sic);
  if (!tables) {
    const positions = new Map(sic.nodes.map((node, at) => [node.code, at]));
    tables = LEVELS.map((level) =>
      Int32Array.from(sic.nodes, ({ code }) => {
        const ancestor = sic.lineage(code).find((node) => node.level === level);
        return positions.get(ancestor?.code ?? "") ?? sic.nodes.length;
      }),
    );
    ancestorTables.set(sic, tables);
  }
  return tables;
}

/** A company counts once at a node, however many of its filings lie under it. */
function countByNode({ nodeSets }: ListingIndex, listings: Int32Array, ancestors: Int32Array): Int32Array {
  const counts = new Int32Array(ancestors.length + 1);
  const lastCounted = new Int32Array(ancestors.length + 1).fill(-1);
  const bySet = tally(nodeSets.codes, listings, nodeSets.size);
  for (let set = 0; set < bySet.length; set++) {
    const count = bySet[set] ?? 0;
    if (count === 0) continue;
    for (const filed of nodeSets.value(set)) {
      const node = ancestors[filed] ?? 0;
      if (lastCounted[node] === set) continue;
      lastCounted[node] = set;
      counts[node] = (counts[node] ?? 0) + count;
    }
  }
  return counts;
}

/** The industries with most results, or with no words the next level down. */
export function industryFacet(index: ListingIndex, selection: Selection, most: number): Step[] {
  const { listings, sic: filter, industry, product } = selection;
  const { sic } = index.engine.parts.catalog;
  const below = Math.max(0, ...(filter?.nodes ?? []).map(({ level }) => LEVELS.indexOf(level))) + 1;
  const level = Math.min(industry || product ? LEVELS.length : below, LEVELS.length - 1);
  const counts = countByNode(index, listings, ancestorsOf(sic)[level] ?? new Int32Array());
  const allowed = filter && new Set(filter.nodes.flatMap(({ code }) => sic.subtree(code)));
  const steps: Step[] = [];
  sic.nodes.forEach((node, at) => {
    const count = counts[at] ?? 0;
    if (count > 0 && allowed?.has(node) !== false) steps.push({ label: node.title, fields: { sic: node.code }, count });
  });
  return steps.sort((a, b) => b.count - a.count).slice(0, most);
}
