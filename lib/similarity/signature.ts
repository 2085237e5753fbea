import { DIMENSIONS, type Dictionary } from "@/lib/lexicon/dictionary";
import { toUnit } from "./dense";

/** Lemmas with their weights. */
export type Bag = Map<number, number>;

/** What a synset's name counts for, and each word of its examples, where a word of its definition counts 1. */
const NAME = 1.5;
const EXAMPLE = 0.3;
/** What a broader synset's words count for beside a synset's own, and all its related synsets' words. */
const BROADER = 0.5;
const RELATED = 0.5;
/** A synset with hundreds of hyponyms is told well enough by some. */
const MOST_NEIGHBOURS = 40;

export function addTo(bag: Bag, lemmas: Iterable<number>, weight: number): void {
  for (const lemma of lemmas) bag.set(lemma, (bag.get(lemma) ?? 0) + weight);
}

/** Weighs each lemma by its rarity, and scales the bag to length 1. */
export function weighed(dictionary: Dictionary, counts: Bag): Bag {
  const bag: Bag = new Map();
  let squares = 0;
  for (const [lemma, count] of counts) {
    const weight = count * dictionary.rarity(lemma);
    bag.set(lemma, weight);
    squares += weight * weight;
  }
  for (const [lemma, weight] of bag) bag.set(lemma, weight / Math.sqrt(squares));
  return bag;
}

/** An even sample, since WordNet's order is not random. */
function someOf(synsets: number[]): number[] {
  const stride = Math.ceil(synsets.length / MOST_NEIGHBOURS);
  return synsets.filter((_, at) => at % stride === 0);
}

/** A synset's extended gloss: the words that name and define it and the synsets that it points to. */
export function signatureOf(dictionary: Dictionary, synset: number): Bag {
  const counts: Bag = new Map();
  const add = (each: number, weight: number): void => {
    const names = dictionary.list("members", each);
    addTo(counts, names, (weight * NAME) / Math.sqrt(names.length));
    addTo(counts, dictionary.list("definition", each), weight);
  };
  add(synset, 1);
  addTo(counts, dictionary.list("examples", synset), EXAMPLE);
  for (const broader of dictionary.list("broader", synset)) add(broader, BROADER);
  const related = someOf(dictionary.list("related", synset));
  for (const each of related) add(each, RELATED / Math.sqrt(related.length));
  return weighed(dictionary, counts);
}

/** The sum of a bag's corpus vectors, at length 1. It is near another's when their words keep the same company. */
export function centreOf(dictionary: Dictionary, bag: Bag): Float32Array {
  const centre = new Float32Array(DIMENSIONS);
  for (const [lemma, weight] of bag) {
    const vector = dictionary.vector(lemma);
    if (!vector) continue;
    for (let axis = 0; axis < DIMENSIONS; axis++) centre[axis] = (centre[axis] ?? 0) + weight * (vector[axis] ?? 0);
  }
  return toUnit(centre);
}
