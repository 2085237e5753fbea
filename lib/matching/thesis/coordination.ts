import type { Lexicon } from "@/lib/lexicon/lexicon";
import { wordDice } from "@/lib/similarity/taxonomy";
import { conceptsOf, joinCollocations, nounLemmas, shapeOf } from "./word-forms";

/** After a conjunction, these open a wider class, not a parallel modifier (the thesis's example 7). */
const WIDENERS = new Set(["related", "allied", "similar"]);
const PARALLEL_MEANING = 0.6;
const WIDEST_BRACKET = 4;

/** Alike in morpheme pattern, and either marked by that pattern or close in meaning. */
function areParallel(lexicon: Lexicon, left: string[], right: string[]): boolean {
  const shapes = left.map((term) => shapeOf(lexicon, term));
  if (right.some((term, at) => term === left[at] || shapeOf(lexicon, term) !== shapes[at])) return false;
  if (shapes.some((shape) => shape === "gerund" || shape === "adjective")) return true;
  return left.some(
    (term, at) =>
      wordDice(lexicon, conceptsOf(lexicon, term), conceptsOf(lexicon, right[at] ?? "")) >= PARALLEL_MEANING,
  );
}

/** How many terms on each side of the conjunction stand in parallel; 0 when the sides are separate phrases. */
function bracketWidth(lexicon: Lexicon, left: string[], right: string[]): number {
  if (WIDENERS.has(right[0] ?? "")) return 0;
  // Default filling: the conjunction is second from the end, or second from the start.
  if (right.length === 1) return 1;
  if (left.length === 1) return shapeOf(lexicon, left[0] ?? "") === "plural" ? 0 : 1;
  for (let width = 1; width <= Math.min(left.length, right.length, WIDEST_BRACKET); width++) {
    if (areParallel(lexicon, left.slice(-width), right.slice(0, width))) return width;
  }
  return 0;
}

/** A collocation counts as one word, unless the other side fills its place too: `calcium carbide and chloride`. */
function sidesAsTerms(lexicon: Lexicon, left: string[], right: string[]): [string[], string[]] {
  const isNoun = (words: string[]): boolean => nounLemmas(lexicon, words.join(" ")).length > 0;
  const start = left.slice(-2, -1);
  const sharesStart =
    right.length === 1 && start.some((word) => shapeOf(lexicon, word) === "adjective" || isNoun([word, ...right]));
  const sharesEnd = left.length === 1 && right.length > 1 && shapeOf(lexicon, left[0] ?? "") !== "plural";
  return [sharesStart ? left : joinCollocations(lexicon, left), sharesEnd ? right : joinCollocations(lexicon, right)];
}

/**
 * Fills conjoined phrases out into whole ones (Jiang 1998, 6.3.1.3): `chair`, `couch springs` gives `chair springs`
 * and `couch springs`. The first and last conjunct decide what all of them share.
 */
export function fillConjuncts(lexicon: Lexicon, conjuncts: readonly string[][]): string[][] {
  const [first, ...middle] = conjuncts;
  const last = middle.pop();
  if (!first || !last) return [...conjuncts];
  const [left, right] = sidesAsTerms(lexicon, first, last);
  const width = bracketWidth(lexicon, left, right);
  if (width === 0) {
    const subject = WIDENERS.has(right[0] ?? "") ? nounLemmas(lexicon, left.at(-1) ?? "").slice(0, 1) : [];
    return [first, ...middle, [...subject, ...last]];
  }
  const [before, after] = [left.slice(0, -width), right.slice(width)];
  return [left.slice(-width), ...middle, right.slice(0, width)].map((bracketed) =>
    [...before, ...bracketed, ...after].flatMap((term) => term.split(" ")),
  );
}
