export type AssociationKind =
  | "pinned"
  | "same-goods"
  | "supplier"
  | "customer"
  | "cross-reference"
  | "similar-headings"
  | "same-naics"
  | "held-together"
  | "chosen-together";

/** One ground for relating a SIC node to the node `code`. */
export interface Ground {
  code: string;
  kind: AssociationKind;
  /** From 0 to 1. */
  strength: number;
  /** A sentence about the node `code`, without its full stop: "Wholesales the same goods: eggs, whole chickens". */
  reason: string;
}

/** A related term (Jiang 1998, B.4.5): its leading ground's kind and reason, with the strength of all its grounds. */
export interface Association extends Ground {
  /** The other grounds. */
  further: Omit<Ground, "code">[];
}

/** The chance that at least one of several independent grounds holds: 0.5 and 0.6 make 0.8. */
export function together(strengths: readonly number[]): number {
  return 1 - strengths.reduce((doubt, strength) => doubt * (1 - strength), 1);
}

export function rounded(strength: number): number {
  return Number(strength.toFixed(3));
}
