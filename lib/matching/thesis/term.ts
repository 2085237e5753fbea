import type { Concept, Lexicon, Sense } from "@/lib/lexicon/lexicon";
import { stemOf } from "./stems";
import { nounLemmas } from "./word-forms";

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
  subsumers: Int32Array;
  /** For each subsumer, its information content, and then the least among the senses below it. */
  bits: Float64Array;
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

function subsumersOf(lexicon: Lexicon, senses: readonly Sense[]): Pick<Term, "subsumers" | "bits"> {
  const leastBelow = new Map<Concept, number>();
  for (const { concept } of senses) {
    const own = lexicon.informationContent(concept);
    for (const above of lexicon.ancestry(concept)) leastBelow.set(above, Math.min(own, leastBelow.get(above) ?? own));
  }
  const subsumers = new Int32Array([...leastBelow.keys()]).sort();
  const bits = new Float64Array(2 * subsumers.length);
  subsumers.forEach((concept, at) => {
    bits[2 * at] = lexicon.informationContent(concept);
    bits[2 * at + 1] = leastBelow.get(concept) ?? 0;
  });
  return { subsumers, bits };
}

function readTerm(lexicon: Lexicon, text: string): Term {
  const nouns = nounLemmas(lexicon, text);
  const lemmas = nouns.length > 0 ? nouns : relatedNouns(lexicon, text);
  const senses = lemmas.flatMap((lemma) => lexicon.senses(lemma));
  return {
    text,
    stem: stemOf(lexicon, text),
    isNoun: nouns.length > 0,
    lemmas,
    information: averageInformation(lexicon, senses),
    ...subsumersOf(lexicon, senses),
  };
}

/**
 * 1 for variants of one word; otherwise the Dice measure of the closest senses (Jiang 1998, 6.4.5). It equals
 * `wordDice`, but takes one pass over the two terms' subsumers in place of a pass for each pair of senses.
 */
export function termSimilarity(a: Term, b: Term): number {
  if (a.stem === b.stem) return 1;
  let best = 0;
  for (let inA = 0, inB = 0; inA < a.subsumers.length && inB < b.subsumers.length;) {
    const gap = (a.subsumers[inA] ?? 0) - (b.subsumers[inB] ?? 0);
    const shared = gap === 0 ? (a.bits[2 * inA] ?? 0) : 0;
    if (shared > 0) best = Math.max(best, (2 * shared) / ((a.bits[2 * inA + 1] ?? 0) + (b.bits[2 * inB + 1] ?? 0)));
    if (gap <= 0) inA++;
    if (gap >= 0) inB++;
  }
  return best;
}

export type TermReader = (text: string) => Term;

/** Reads each text once, and gives the same `Term` for it ever after. */
export function termReader(lexicon: Lexicon): TermReader {
  const known = new Map<string, Term>();
  return (text) => {
    return known.getOrInsertComputed(text, () => readTerm(lexicon, text));
  };
}
