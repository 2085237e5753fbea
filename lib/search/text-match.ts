import { type Phrase, type Query, readingsOf } from "@/lib/matching/query/query-reader";
import { seek } from "@/lib/matching/query/sought";
import type { Sought } from "@/lib/matching/words/coverage";
import { SLOT_BITS } from "@/lib/matching/words/passage-index";
import type { ListingIndex } from "./listing-index";
import { nameTerms, PASSAGE_KINDS, type Passage } from "./listing-passages";
import { Scores } from "./scores";

/** How the listings' own words answer to a field. */
export interface TextMatch {
  /** Listings with one passage that names what was asked, by how well. */
  named: Scores;
  /** Listings that hold much of it, or hold it only in their name or scattered over their profile. */
  partial: Scores;
  /** Listings whose name is the field's text. */
  ownName: Set<number>;
  /** The passage that earned a listing its score, and what was sought there. */
  grounds: Map<number, { passage: number; sought: Sought[]; isNamed: boolean }>;
}

const KIND_WEIGHTS: Record<Passage["kind"], number> = {
  product: 1,
  "product description": 0.88,
  description: 0.82,
  name: 0.8,
  "goods heading": 0.75,
};
const WEIGHT_OF_KIND = PASSAGE_KINDS.map((kind) => KIND_WEIGHTS[kind]);
const NAME = PASSAGE_KINDS.indexOf("name");

/** A passage names the thing when it has nearly all the words, strongly enough; less is enough in the right industry. */
const [ALL_WORDS, STRONG, FAIR] = [0.8, 0.78, 0.45];
const SCATTERED = 0.7;
/** A word that no heading and no listing knows is likely a brand or a part number. */
const UNKNOWN_WORD = 0.25;
/** A listing of `furniture` is weak evidence of `sofas`. */
const BROADER = 0.6;
const MOST_WORDS = 24;

function seekInListings(index: ListingIndex, phrase: Phrase): Sought[] {
  const { resolver, evidence } = index.engine.parts;
  const isKnown = (term: string): boolean =>
    evidence.index.passages.frequency(term) + index.passages.frequency(term) > 0;
  const rarityOf = (term: string): number =>
    evidence.index.rarityOf(term) * (isKnown(term) || phrase.words.length === 1 ? 1 : UNKNOWN_WORD);
  const reach = { distant: !phrase.isLong, weakest: 0.4 };
  return seek(phrase.words.slice(0, MOST_WORDS), index.passages, resolver, reach, rarityOf).map((word) => ({
    ...word,
    matches: word.matches
      .map((match) => (match.relation === "broader" ? { ...match, strength: match.strength * BROADER } : match))
      .sort((a, b) => b.strength - a.strength),
  }));
}

/** The passages that hold the text word for word, numbers and sales words included. */
function verbatim(index: ListingIndex, text: string): { passages: Set<number>; length: number } {
  const terms = nameTerms(index.engine.parts.terms, text);
  return {
    passages: new Set(index.passages.find(terms).map((posting) => posting >>> SLOT_BITS)),
    length: terms.length,
  };
}

/**
 * Step 3 of Jiang 1998, B.4.3. A listing scores by its one best passage, so repeating words gains nothing, and words
 * that a passage holds besides the query's cost a little. `filed` holds the listings of the matching industries.
 */
export function matchText(index: ListingIndex, query: Query, filed: Scores): TextMatch {
  const { coverage, listingOf, kindOf, wordCountOf, passageStarts, ids, span } = index;
  const match: TextMatch = {
    named: new Scores(span),
    partial: new Scores(span),
    ownName: new Set(),
    grounds: new Map(),
  };
  const exact = verbatim(index, query.typed);
  for (const passage of exact.passages) {
    const listing = listingOf.at(passage);
    if (kindOf.at(passage) === NAME && wordCountOf.at(passage) === exact.length && ids.at(listing) !== 0)
      match.ownName.add(listing);
  }
  for (const phrase of query.codes.length > 0 ? [] : readingsOf(query)) {
    const sought = seekInListings(index, phrase);
    const scattered = new Scores(span);
    const lastWords = new Uint8Array(span);
    coverage.measure(sought, (passage, word, gain) => {
      const listing = listingOf.at(passage);
      if (lastWords[listing] === word + 1) return;
      lastWords[listing] = word + 1;
      scattered.raise(listing, scattered.of(listing) + gain);
    });
    for (const passage of coverage.touched.view()) {
      const listing = listingOf.at(passage);
      const covered = coverage.covered(passage);
      const isFiled = filed.of(listing) > 0;
      const hasAllWords = coverage.present(passage) >= ALL_WORDS && covered >= FAIR;
      const isScattered = scattered.of(listing) >= STRONG;
      if (ids.at(listing) === 0 || !(hasAllWords || isScattered || isFiled)) continue;
      const tightness = Math.min(1, coverage.matchedWords(passage) / wordCountOf.at(passage));
      const breadth = Math.log(passageStarts.at(listing + 1) - passageStarts.at(listing));
      const score =
        covered *
        (WEIGHT_OF_KIND[kindOf.at(passage)] ?? 0) *
        (0.65 + 0.35 * coverage.closeness(passage)) *
        (0.88 + 0.12 * tightness) *
        (exact.passages.has(passage) ? 1 : 0.97) *
        (1 - 0.01 * breadth);
      // `Boot Barn` need not make boots: a name names the thing only if the industry agrees, or no industry matches.
      const isNamed =
        hasAllWords && (isFiled || (covered >= STRONG && (kindOf.at(passage) !== NAME || filed.count === 0)));
      const partial = Math.max(score, isScattered ? SCATTERED * scattered.of(listing) * (0.5 + 0.2 * score) : 0);
      const isBest = isNamed
        ? match.named.raise(listing, score)
        : match.partial.raise(listing, partial) && match.named.of(listing) === 0;
      if (isBest) match.grounds.set(listing, { passage, sought, isNamed });
    }
  }
  return match;
}
