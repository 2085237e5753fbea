import type { ReviewKind } from "@/lib/db/generated/enums";
import type { Content } from "../content";
import { isFiledByHand } from "../revise";

export interface Doubt {
  kind: ReviewKind;
  /** From 0 to 100. Within a kind, the lowest comes first. */
  rank: number;
  reasons: string[];
}

/** Below these a primary industry is in doubt. The classifier's is the confidence that it accepts from. */
const SURE_FROM = { classifier: 0.82, crosswalk: 0.4, given: 0, admin: 0 } as const;

export function codeDoubt(content: Content, unknownCodes: readonly string[]): Doubt | undefined {
  if (isFiledByHand(content)) return undefined;
  const reasons = unknownCodes.map((code) => `${code} leads to no industry.`);
  const [primary] = content.industries;
  if (!primary) return { kind: "code", rank: 0, reasons: [...reasons, "Nothing that it says points to an industry."] };
  if (primary.confidence < SURE_FROM[primary.origin]) {
    reasons.push(
      primary.origin === "classifier"
        ? "Its industry is a guess from its own words."
        : "Its NAICS code answers to several industries, and nothing decides among them.",
    );
  }
  return reasons.length > 0 ? { kind: "code", rank: Math.round(100 * primary.confidence), reasons } : undefined;
}

export function placeDoubt({ latitude, street, city, postalCode, country }: Content): Doubt | undefined {
  if (latitude !== null || !(street ?? city ?? postalCode)) return undefined;
  if (!city) return { kind: "place", rank: 50, reasons: ["The address names no town."] };
  if (!country) return { kind: "place", rank: 0, reasons: [`The address has no country to find ${city} in.`] };
  return { kind: "place", rank: 25, reasons: [`${city} was not found there, or is the name of several places.`] };
}
