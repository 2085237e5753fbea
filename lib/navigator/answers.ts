import type { HeadingSource } from "@/lib/catalog/heading";
import type { SicLevel } from "@/lib/catalog/sic-tree";
import type { SearchResult, Step } from "@/lib/search/answer";
import type { SearchFields } from "@/lib/search/query";

/** A SIC node with the companies filed at or under it, each counted once. The whole tree has the empty code. */
export interface Neighbour {
  code: string;
  title: string;
  companyCount: number;
}

export interface RelatedNeighbour extends Neighbour {
  /** An `AssociationKind`. */
  kind: string;
  strength: number;
  reason: string;
}

/** How a place was read. An unknown one has no name and no companies. */
export interface PlaceScope {
  name: string | null;
  notes: string[];
  /** Other readings, or near spellings. */
  alternatives: { label: string; location: string }[];
}

export interface Neighbourhood extends Neighbour {
  level: SicLevel;
  /** None for a division. */
  broader: Neighbour | null;
  narrower: Neighbour[];
  related: RelatedNeighbour[];
  siblings: Neighbour[];
  place: PlaceScope | null;
}

export interface CountedNode extends Neighbour {
  /** Empty for a division. */
  parent: string;
  /** The place's location quotient; none without a place. */
  concentration: number | null;
}

export interface CountedTree {
  /** All the companies in the place, whether filed or not. */
  companyCount: number;
  place: PlaceScope | null;
  /** In the manual's order, each before those under it. */
  nodes: CountedNode[];
}

export interface PlaceShare {
  label: string;
  count: number;
  /** The text that names the place; none when the place asked for cuts through it. */
  location: string | null;
  concentration: number | null;
}

export interface Breakdowns {
  place: PlaceShare[];
  /** Sizes that are not stated have no step. */
  size: Step[];
  origin: { label: string; count: number }[];
}

/** All that is said of one node, or of the whole tree. */
export interface IndustryProfile extends Neighbour {
  level: SicLevel | null;
  /** The manual's, once its pack is installed. */
  description: string | null;
  related: RelatedNeighbour[];
  headings: { text: string; source: HeadingSource }[];
  /** NAICS 2022; above an industry, the main code of each industry under the node. */
  naics: { code: string; title: string }[];
  /** The largest ones. */
  companies: SearchResult[];
  breakdowns: Breakdowns;
}

export interface Presence {
  companyCount: number;
  concentration: number | null;
}

export interface Comparison {
  a: PlaceScope | null;
  b: PlaceScope | null;
  /** The node, then those directly under it. */
  rows: { code: string; title: string; a: Presence; b: Presence }[];
}

export interface Destination extends Neighbour {
  /** The heading that led there, when its title did not. */
  heading: string | null;
}

/** A step to a SIC node or to one of an industry's headings. */
export interface Move extends Step {
  /** For a heading, its industry's. */
  code: string;
  isHeading: boolean;
  /** Why a related term is related. */
  reason: string | null;
}

/** What the number of results calls for. */
export interface Advice {
  /** `few`: the one shortest move that gives enough. `many`: the narrower terms that split the results best. */
  density: "few" | "many";
  moves: Move[];
}

export interface Reformulation {
  /** The search, with any sentence split. Moves apply to these. */
  fields: SearchFields;
  total: number;
  /** Where the search stands in the tree, with the move that takes everything there. */
  centre: Move;
  /** The words that led to the centre, which a move replaces. */
  replaced: string | null;
  /** The search's other industries. */
  alsoMatched: Move[];
  broader: Move | null;
  narrower: Move[];
  /** Associated nodes, then siblings. */
  related: Move[];
  advice: Advice | null;
}
