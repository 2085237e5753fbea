import type { CountedNode, CountedTree } from "@/lib/navigator/answers";

/** A node of the tree, joined to those above and below it. */
export interface Branch extends Omit<CountedNode, "parent"> {
  parent?: Branch;
  children: Branch[];
  /** 0 for the whole tree, 4 for an industry. */
  depth: number;
  /** How many industries are at or under it. */
  industries: number;
}

export interface Branches {
  root: Branch;
  byCode: Map<string, Branch>;
}

export const LEVEL_NAMES = [
  "Standard Industrial Classification",
  "Division",
  "Major group",
  "Industry group",
  "Industry",
];

/** From the whole tree down to the branch itself. */
export function pathTo(branch: Branch): Branch[] {
  return branch.parent ? [...pathTo(branch.parent), branch] : [branch];
}

export function branchesOf({ companyCount, nodes }: CountedTree): Branches {
  const root: Branch = {
    code: "",
    title: "All industries",
    companyCount,
    concentration: null,
    children: [],
    depth: 0,
    industries: 0,
  };
  const byCode = new Map([["", root]]);
  for (const node of nodes) {
    const parent = byCode.get(node.parent) ?? root;
    const branch: Branch = { ...node, parent, children: [], depth: parent.depth + 1, industries: 0 };
    parent.children.push(branch);
    byCode.set(node.code, branch);
    if (branch.depth === LEVEL_NAMES.length - 1) for (const above of pathTo(branch)) above.industries++;
  }
  return { root, byCode };
}
