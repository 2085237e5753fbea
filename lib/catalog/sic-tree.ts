import type { IndustryType } from "./industry-type";

export type SicLevel = "division" | "major_group" | "industry_group" | "industry";

export interface SicNode {
  /** A letter for a division; two, three or four digits below it. */
  code: string;
  level: SicLevel;
  title: string;
  parent?: string;
}

export interface Industry extends SicNode {
  type: IndustryType;
  /** NAICS 2022 codes; the first takes the largest part of the industry. */
  naics: string[];
  /** Products and services, the most central first. */
  terms: string[];
}

/** The 1987 Standard Industrial Classification. */
export class SicTree {
  /** Every node, parents before their children. */
  readonly nodes: readonly SicNode[];
  readonly industries: readonly Industry[];
  private readonly byCode: Map<string, SicNode>;
  private readonly leaves = new Map<string, Industry[]>();
  private readonly subtrees = new Map<string, SicNode[]>();

  constructor(branches: readonly SicNode[], industries: readonly Industry[]) {
    this.nodes = [...branches, ...industries];
    this.industries = industries;
    this.byCode = new Map(this.nodes.map((node) => [node.code, node]));
    for (const node of this.nodes) {
      this.leaves.set(node.code, []);
      this.subtrees.set(node.code, []);
      for (const { code } of this.lineage(node.code)) this.subtrees.get(code)?.push(node);
    }
    for (const industry of industries) {
      for (const { code } of this.lineage(industry.code)) this.leaves.get(code)?.push(industry);
    }
  }

  node(code: string): SicNode | undefined {
    return this.byCode.get(code);
  }

  industry(code: string): Industry | undefined {
    return this.node(code)?.level === "industry" ? this.industriesUnder(code)[0] : undefined;
  }

  title(code: string): string {
    return this.node(code)?.title ?? code;
  }

  /** The node and those above it, up to its division. Empty for an unknown code. */
  lineage(code: string): SicNode[] {
    const node = this.node(code);
    return node ? [node, ...this.lineage(node.parent ?? "")] : [];
  }

  /** The node and all those below it. */
  subtree(code: string): readonly SicNode[] {
    return this.subtrees.get(code) ?? [];
  }

  industriesUnder(code: string): readonly Industry[] {
    return this.leaves.get(code) ?? [];
  }

  /** The lowest node above or at all the codes; none when they span divisions. */
  commonAncestor(codes: readonly string[]): SicNode | undefined {
    const [first = [], ...others] = codes.map((code) => this.lineage(code));
    return first.find((node) => others.every((lineage) => lineage.includes(node)));
  }

  /**
   * The node that a code from a real list stands for: itself, the industry whose leading zero a spreadsheet dropped
   * (`111`), or its longest known prefix (`2800` is major group 28; the SEC's `3576` is group 357).
   */
  nearest(code: string): SicNode | undefined {
    const exact = this.node(code.toUpperCase()) ?? (code.length === 3 ? this.node(`0${code}`) : undefined);
    if (exact || !/^\d{2,8}$/.test(code)) return exact;
    return this.node(code.slice(0, 4)) ?? this.node(code.slice(0, 3)) ?? this.node(code.slice(0, 2));
  }
}
