import type { Concept, Lexicon } from "@/lib/lexicon/lexicon";

/** Concepts numbered from 0, with their links. The `Lexicon` is one. */
export type ConceptGraph = Pick<Lexicon, "conceptCount" | "hypernyms" | "hyponyms" | "informationContent">;

/** The factors of Jiang 1998, equation 4.13. */
export interface EdgeFactors {
  /** α: how much more an edge near the root weighs. 0 for no more. */
  depth: number;
  /** β: how little an edge's weight falls with the number of its siblings. 1 for not at all. */
  density: number;
  /** T(c, p), which is 1 for every link unless given. */
  linkType?: (child: Concept, parent: Concept) => number;
}

export interface HierarchyOptions {
  factors?: EdgeFactors;
  /** In place of the graph's own. It must not fall from a parent to its child. */
  informationContent?: (concept: Concept) => number;
}

/** The best setting of Jiang 1998, Table 4.6. */
const THESIS_FACTORS: EdgeFactors = { depth: 0.5, density: 0.3 };

/** With these, a path's weight is the plain difference of equation 4.15. */
export const LINK_STRENGTH_ONLY: EdgeFactors = { depth: 0, density: 1 };

/** The way up from a concept to one that subsumes it. */
export interface Ascent {
  /** Along the shortest path. */
  edges: number;
  /** Along the lightest path, on which `from` is the last step but one. */
  weight: number;
  from: Concept | undefined;
}

/** A taxonomy whose edges are weighted as Jiang 1998, 4.6 proposes. */
export class Hierarchy {
  readonly informationContent: (concept: Concept) => number;
  private readonly graph: ConceptGraph;
  private readonly factors: EdgeFactors;
  private readonly childCounts: Int32Array;
  private readonly meanChildCount: number;
  private readonly depths: Uint8Array;

  constructor(graph: ConceptGraph, { factors = THESIS_FACTORS, informationContent }: HierarchyOptions = {}) {
    this.graph = graph;
    this.factors = factors;
    this.informationContent = informationContent ?? ((concept): number => graph.informationContent(concept));
    this.childCounts = new Int32Array(graph.conceptCount).map((_, concept) => graph.hyponyms(concept).length);
    this.meanChildCount = this.childCounts.reduce((sum, count) => sum + count, 0) / graph.conceptCount;
    this.depths = new Uint8Array(graph.conceptCount);
  }

  /** A root has depth 1. */
  depth(concept: Concept): number {
    if (!this.depths[concept]) {
      const above = this.graph.hypernyms(concept).map((parent) => this.depth(parent));
      this.depths[concept] = above.length === 0 ? 1 : 1 + Math.min(...above);
    }
    return this.depths[concept] ?? 1;
  }

  /** Jiang 1998, equation 4.13. */
  edgeWeight(child: Concept, parent: Concept): number {
    const { depth: alpha, density: beta, linkType } = this.factors;
    const density = beta + ((1 - beta) * this.meanChildCount) / (this.childCounts[parent] ?? 1);
    const depth = (1 + 1 / this.depth(parent)) ** alpha;
    const strength = this.informationContent(child) - this.informationContent(parent);
    return density * depth * (linkType?.(child, parent) ?? 1) * strength;
  }

  /** The way to the concept itself and to each that subsumes it. */
  ascents(concept: Concept): Map<Concept, Ascent> {
    const found = new Map<Concept, Ascent>();
    const climb = (to: Concept, way: Ascent): void => {
      const known = found.get(to);
      if (known && known.edges <= way.edges && known.weight <= way.weight) return;
      const lighter = known && known.weight <= way.weight ? known : way;
      found.set(to, { ...lighter, edges: Math.min(way.edges, known?.edges ?? way.edges) });
      for (const parent of this.graph.hypernyms(to)) {
        climb(parent, { edges: way.edges + 1, weight: way.weight + this.edgeWeight(to, parent), from: to });
      }
    };
    climb(concept, { edges: 0, weight: 0, from: undefined });
    return found;
  }
}
