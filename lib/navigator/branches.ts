import type { SicNode, SicTree } from "@/lib/catalog/sic-tree";
import { EidError } from "@/lib/errors";

/** The code of the whole tree, which stands above the divisions. */
export const ROOT = "";

export function titleOf(sic: SicTree, code: string): string {
  return code === ROOT ? "All industries" : sic.title(code);
}

export function parentOf(sic: SicTree, code: string): string {
  return sic.node(code)?.parent ?? ROOT;
}

export function childrenOf(sic: SicTree, code: string): string[] {
  const below = code === ROOT ? sic.nodes : sic.subtree(code);
  return below.filter(({ parent = ROOT }) => parent === code).map((node) => node.code);
}

export function siblingsOf(sic: SicTree, code: string): string[] {
  return code === ROOT ? [] : childrenOf(sic, parentOf(sic, code)).filter((sibling) => sibling !== code);
}

/** The nodes under a code in the manual's order, each before those under it. */
export function outlineOf(sic: SicTree, code: string): string[] {
  return childrenOf(sic, code).flatMap((child) => [child, ...outlineOf(sic, child)]);
}

/** The node with this code, in either case. */
export function findNode(sic: SicTree, code: string): SicNode | undefined {
  return sic.node(code.toUpperCase());
}

export function requireNode(sic: SicTree, code: string): SicNode {
  const node = findNode(sic, code);
  if (node) return node;
  const near = sic.nearest(code);
  const cure = near
    ? `The nearest is ${near.code}, ${near.title}.`
    : "Give a division's letter, or two to four digits, such as D, 35, 359 or 3593.";
  throw new EidError("not_found", `The SIC has no code "${code.slice(0, 20)}". ${cure}`);
}
