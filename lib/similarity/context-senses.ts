import type { Dictionary } from "@/lib/lexicon/dictionary";
import { lemmaReader } from "@/lib/lexicon/lemma-reader";
import type { Lexicon, Sense } from "@/lib/lexicon/lexicon";
import { dotProduct } from "./dense";
import { addTo, type Bag, centreOf, signatureOf, weighed } from "./signature";

export interface Sentence {
  text: string;
  /** The lemmas of its nouns. */
  nouns: string[];
}

/** A sense, and how well its extended gloss fits the text: two cosines. */
export interface SenseEvidence extends Sense {
  sharedWords: number;
  sharedTopic: number;
}

/** Beside the logarithm of a sense's frequency, which weighs 1. They are set by judgement, not fitted. */
const WORDS_WEIGHT = 10;
const TOPIC_WEIGHT = 4;

/** Added to each sense's count, so that the text can speak for a sense that SemCor never saw. */
const UNSEEN = 0.5;

/** The logarithm of a sense's odds. */
export function senseScore({ count, sharedWords, sharedTopic }: SenseEvidence): number {
  return Math.log(count + UNSEEN) + WORDS_WEIGHT * sharedWords + TOPIC_WEIGHT * sharedTopic;
}

/**
 * The evidence for each sense of each noun of a text. A noun keeps one sense throughout, so its context is every
 * sentence that holds it and, with the same weight, the whole text.
 */
export function senseEvidence(
  lexicon: Lexicon,
  dictionary: Dictionary,
  sentences: readonly Sentence[],
): Map<string, SenseEvidence[]> {
  const read = lemmaReader(lexicon, (lemma) => dictionary.uses(lemma));
  const whole: Bag = new Map();
  const near = new Map<string, Bag>();
  for (const { text, nouns } of sentences) {
    const lemmas = read(text);
    addTo(whole, lemmas, 1);
    for (const noun of new Set(nouns)) {
      const bag = near.get(noun) ?? new Map();
      addTo(bag, lemmas, 1);
      near.set(noun, bag);
    }
  }
  const topic = weighed(dictionary, whole);
  const evidence = new Map<string, SenseEvidence[]>();
  for (const [noun, counts] of near) {
    const context = weighed(dictionary, counts);
    for (const [lemma, weight] of topic) addTo(context, [lemma], weight);
    // The noun is in every one of its senses' glosses, and tells nothing.
    for (const lemma of read(noun)) context.delete(lemma);
    const length = Math.sqrt([...context.values()].reduce((sum, weight) => sum + weight ** 2, 0)) || 1;
    const centre = centreOf(dictionary, context);
    const weigh = (sense: Sense): SenseEvidence => {
      const signature = signatureOf(dictionary, sense.concept);
      let shared = 0;
      for (const [lemma, weight] of signature) shared += weight * (context.get(lemma) ?? 0);
      const sharedTopic = dotProduct(centre, centreOf(dictionary, signature));
      return { ...sense, sharedWords: shared / length, sharedTopic };
    };
    evidence.set(noun, lexicon.senses(noun).map(weigh));
  }
  return evidence;
}
