import { type Dictionary, usesOf } from "@/lib/lexicon/dictionary";
import type { Lexicon, Sense } from "@/lib/lexicon/lexicon";
import type { Hierarchy } from "./hierarchy";
import { type Lineage, lineageOf } from "./lineage";
import { type Bag, centreOf, signatureOf } from "./signature";
import { type SparseVector, weightiestOf } from "./sparse";
import { lemmasOf, nounSenses } from "./word-forms";

/** All that the default measure knows of a word, laid out so that two compare in a microsecond. */
export interface WordProfile {
  lemma: number;
  /** Of its noun senses, the rarer ones at a handicap. Empty for a word that is seldom or never a noun. */
  lineage: Lineage;
  /** The weightiest lemmas of its senses' extended glosses. */
  gloss: SparseVector;
  /** The corpus vectors of those glosses, summed. */
  glossCentre: Float32Array;
  /** Its own corpus vector. */
  corpus: Float32Array;
  /** Its synsets, and those that are their antonyms, ascending. */
  synsets: Int32Array;
  opposites: Int32Array;
}

export interface Sources {
  lexicon: Lexicon;
  dictionary: Dictionary;
  hierarchy: Hierarchy;
}

const GLOSS_LEMMAS = 48;
/** Edges or bits added to a sense each time that its frequency halves. */
const HANDICAP = 0.4;
/** People who compare a noun think of it as one. */
const OTHER_PART = 0.3;
/** With a smaller share of its uses as a noun, a word is not thought of as one: `quick`, `rapid`. */
const NOUN_SHARE = 0.15;

function glossBag({ lexicon, dictionary }: Sources, senses: readonly Sense[], isNoun: boolean): Bag {
  const bag: Bag = new Map();
  for (const { concept, count } of senses) {
    const share = Math.sqrt(count + 1) * (concept < lexicon.conceptCount === isNoun ? 1 : OTHER_PART);
    for (const [lemma, weight] of signatureOf(dictionary, concept))
      bag.set(lemma, (bag.get(lemma) ?? 0) + share * weight);
  }
  return bag;
}

/** None for a word that WordNet lacks. */
export function profileOf(sources: Sources, word: string): WordProfile | undefined {
  const { lexicon, dictionary, hierarchy } = sources;
  const lemmas = lemmasOf(lexicon, word).flatMap((lemma) => lexicon.numberOf(lemma) ?? []);
  const [lemma] = lemmas;
  if (lemma === undefined) return undefined;
  const senses = lemmas.flatMap((lemma) => dictionary.senses(lemma));
  const synsets = senses.map(({ concept }) => concept);
  const asNoun = nounSenses(lexicon, word);
  const isNoun = usesOf(asNoun) >= NOUN_SHARE * usesOf(senses);
  const nounUses = new Map((isNoun ? asNoun : []).map(({ concept, count }) => [concept, count + 1]));
  const most = Math.max(...nounUses.values());
  const bag = glossBag(sources, senses, isNoun);
  const glossCentre = centreOf(dictionary, bag);
  const inCorpus = lemmas.filter((lemma) => dictionary.vector(lemma));
  // WordNet gives an antonym only to the head of a cluster of adjectives.
  const heads = synsets.flatMap((synset) => (synset < lexicon.conceptCount ? [] : dictionary.list("broader", synset)));
  const handicap = (sense: number): number => HANDICAP * Math.log2(most / (nounUses.get(sense) ?? 1));
  return {
    lemma,
    lineage: lineageOf(hierarchy, [...nounUses.keys()], handicap),
    gloss: weightiestOf(bag, GLOSS_LEMMAS),
    glossCentre,
    corpus: inCorpus.length > 0 ? centreOf(dictionary, new Map(inCorpus.map((lemma) => [lemma, 1]))) : glossCentre,
    synsets: new Int32Array(synsets).sort(),
    opposites: new Int32Array([...synsets, ...heads].flatMap((synset) => dictionary.list("opposites", synset))).sort(),
  };
}
