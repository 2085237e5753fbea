import type { Concept, Lexicon, Sense } from "@/lib/lexicon/lexicon";
import { stemOf } from "./stems";
import { nounLemmas } from "./word-forms";

interface Subsumer {
  concept: Concept;
  information: number;
  /** The least information content among the term's senses at or below the concept. */
  leastBelow: number;
}

/** A word or collocation, with what WordNet knows of it. */
export interface Term {
  text: string;
  stem: string;
  isNoun: boolean;
  /** Its noun lemmas, or the nouns derived from it when it is no noun. */
  lemmas: string[];
  /** In bits. */
  information: number;
  /** Every concept at or above one of its senses, by ascending number. */
  subsumers: Subsumer[];
}

/** A word that WordNet lacks is rare: it gets the top of the range that Jiang 1998, 6.6.2 observes. */
const UNKNOWN_INFORMATION = 16;

/** A derivation is regular when it keeps the start of the word: `metallic` gives `metal`, `dental` not `tooth`. */
const ROOT_LENGTH = 3;

/** Only nouns have a taxonomy, so other words go by a related noun (Jiang 1998, 6.7). */
function relatedNouns(lexicon: Lexicon, word: string): string[] {
  const roots = [...lexicon.lemmas(word, "adjective"), ...lexicon.lemmas(word, "verb")];
  const related = new Set(roots.flatMap((root) => [root, ...lexicon.derivations(root)]));
  return [...related].filter((lemma) => lexicon.has(lemma, "noun") && lemma.startsWith(word.slice(0, ROOT_LENGTH)));
}

/** The senses' average, weighted by their frequency (Jiang 1998, 6.6.2). Adding one gives unseen senses a voice. */
function averageInformation(lexicon: Lexicon, senses: readonly Sense[]): number {
  let bits = 0;
  let uses = 0;
  for (const { concept, count } of senses) {
    bits += (count + 1) * lexicon.informationContent(concept);
    uses += count + 1;
  }
  return uses === 0 ? UNKNOWN_INFORMATION : bits / uses;
}

function subsumersOf(lexicon: Lexicon, senses: readonly Sense[]): Subsumer[] {
  const least = new Map<Concept, number>();
  for (const { concept } of senses) {
    const bits = lexicon.informationContent(concept);
    for (const above of lexicon.ancestry(concept)) least.set(above, Math.min(bits, least.get(above) ?? bits));
  }
  return [...least]
    .map(([concept, leastBelow]) => ({ concept, information: lexicon.informationContent(concept), leastBelow }))
    .sort((a, b) => a.concept - b.concept);
}

export function readTerm(lexicon: Lexicon, text: string): Term {
  const nouns = nounLemmas(lexicon, text);
  const lemmas = nouns.length > 0 ? nouns : relatedNouns(lexicon, text);
  const senses = lemmas.flatMap((lemma) => lexicon.senses(lemma));
  return {
    text,
    stem: stemOf(lexicon, text),
    isNoun: nouns.length > 0,
    lemmas,
    information: averageInformation(lexicon, senses),
    subsumers: subsumersOf(lexicon, senses),
  };
}

/**
 * 1 for variants of one word; otherwise the Dice measure of the closest senses (Jiang 1998, 6.4.5). It equals
 * `wordDice`, but takes one pass over the two terms' subsumers in place of a pass for each pair of senses.
 */
export function termSimilarity(a: Term, b: Term): number {
  if (a.stem === b.stem) return 1;
  let best = 0;
  for (let inA = 0, inB = 0; inA < a.subsumers.length && inB < b.subsumers.length; ) {
    const first = a.subsumers[inA];
    const second = b.subsumers[inB];
    if (!first || !second) break;
    if (first.concept <= second.concept) inA++;
    if (second.concept <= first.concept) inB++;
    if (first.concept === second.concept && first.information > 0) {
      best = Math.max(best, (2 * first.information) / (first.leastBelow + second.leastBelow));
    }
  }
  return best;
}
