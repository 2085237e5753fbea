import { normalisedEditDistance } from "@/lib/similarity/sequences";
import { words } from "@/lib/text/tokens";

/** The work grows with the product of the two lengths. */
const MOST_WORDS = 80;

/** From 0 to 1: how nearly two texts say the same thing in the same order. Above 0.8 they are near-identical. */
export function descriptionSimilarity(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((text) => words(text).slice(0, MOST_WORDS));
  return first.length === 0 || second.length === 0 ? 0 : 1 - normalisedEditDistance(first, second);
}
