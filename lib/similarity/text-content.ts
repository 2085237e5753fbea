import type { Concept, Lexicon } from "@/lib/lexicon/lexicon";
import { isFunctionWord } from "@/lib/text/function-words";
import { words } from "@/lib/text/tokens";
import { nounSenses } from "./word-forms";

/**
 * `whole` counts a word's every use for each concept above it (Jiang 1998, equation 4.5).
 * `shared` first divides its uses by the number of its senses (equation 4.6).
 */
export type Counting = "whole" | "shared";

/**
 * Information content in bits from any untagged text, to give to `WordSimilarity`. Every concept is counted once
 * more than it is seen, so that one which the text lacks still has a finite content.
 */
export function contentFromText(lexicon: Lexicon, text: string, counting: Counting): (concept: Concept) => number {
  const uses = new Map<string, number>();
  for (const word of words(text)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const frequency = new Float64Array(lexicon.conceptCount).fill(1);
  let total = 1;
  for (const [word, count] of uses) {
    const senses = isFunctionWord(word) ? [] : nounSenses(lexicon, word);
    if (senses.length === 0) continue;
    const share = counting === "shared" ? count / senses.length : count;
    total += share;
    for (const above of new Set(senses.flatMap(({ concept }) => lexicon.ancestry(concept)))) {
      frequency[above] = (frequency[above] ?? 0) + share;
    }
  }
  return (concept) => Math.log2(total / (frequency[concept] ?? 1));
}
