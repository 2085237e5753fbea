import type { Phrase } from "@/lib/matching/query/query-reader";
import { seek } from "@/lib/matching/query/sought";
import type { Sought } from "@/lib/matching/words/coverage";
import { SLOT_BITS } from "@/lib/matching/words/passage-index";
import type { Reach } from "@/lib/matching/words/resolver";
import type { ListingIndex } from "./listing-index";
import { nameKey, nameTerms } from "./names";
import type { Role } from "./statements";
import type { BitSet } from "./tables/bit-set";

/** One way to read a field's text, with its words as the listings have them. */
export interface Reading {
  phrase: Phrase;
  sought: Sought[];
  /** A listing with none of these cannot hold all the words. They are the rarest of which that is true. */
  essential: Set<Sought>;
}

/** The share of a query's weight that counts as all its words. */
export const ALL_WORDS = 0.8;
/** A word that no heading and no listing knows is likely a brand or a part number. */
const UNKNOWN_WORD = 0.25;
const MOST_WORDS = 24;
export const LISTING_REACH: Reach = { distant: true, weakest: 0.4 };

function essentialOf({ texts: { passages } }: ListingIndex, sought: Sought[]): Set<Sought> {
  const costOf = ({ matches, share }: Sought): number =>
    matches.reduce(
      (sum, { terms, postings }) => sum + (terms.length > 1 ? postings.length : passages.usesOf(terms[0] ?? "")),
      0,
    ) / share;
  const essential = new Set<Sought>();
  let rest = 1;
  for (const { word } of sought.map((word) => ({ word, cost: costOf(word) })).sort((a, b) => a.cost - b.cost)) {
    // The margin is for the rounding of sums.
    if (rest < ALL_WORDS - 1e-4) break;
    essential.add(word);
    rest -= word.share;
  }
  return essential;
}

/** Broader words are left out: a listing of `furniture` is no evidence of `sofas`. */
export function readingOf(index: ListingIndex, phrase: Phrase): Reading {
  const { resolver, evidence } = index.engine.parts;
  const { words } = index.texts.passages;
  const isKnown = (term: string): boolean => evidence.index.passages.frequency(term) + words.frequency(term) > 0;
  const rarityOf = (term: string): number => evidence.index.rarityOf(term) * (isKnown(term) ? 1 : UNKNOWN_WORD);
  const sought = seek(phrase.words.slice(0, MOST_WORDS), words, resolver, LISTING_REACH, rarityOf).map((word) => ({
    ...word,
    matches: word.matches.filter(({ relation }) => relation !== "broader"),
  }));
  return { phrase, sought, essential: essentialOf(index, sought) };
}

/** Adds those of the listings that are not struck out. */
export function addListings({ ids, size, span }: ListingIndex, listings: Int32Array, chosen: BitSet): void {
  for (let at = 0; at < listings.length; at++) {
    const listing = listings[at] ?? 0;
    if (size === span || ids.at(listing) !== 0) chosen.add(listing);
  }
}

/** Adds the listings that hold the postings on one side of their trade, and are not struck out. */
export function addHolders(index: ListingIndex, postings: Int32Array, role: Role, chosen: BitSet): void {
  const { ids, texts } = index;
  const { passages } = texts;
  const isAllFindable = index.size === index.span;
  passages.fetchFacts(postings);
  const soleHolders = passages.soleHoldersOf(postings);
  for (let at = 0; at < postings.length; at++) {
    const passage = (postings[at] ?? 0) >>> SLOT_BITS;
    if (passages.roleOf(passage) !== role) continue;
    const sole = soleHolders[at] ?? 0;
    if (sole < 0) addListings(index, passages.holdersOf(passage), chosen);
    else if (isAllFindable || ids.at(sole) !== 0) chosen.add(sole);
  }
}

/** The listings that are called just what was typed, or once were. */
export function listingsNamed({ engine, texts, ids, names }: ListingIndex, typed: string): number[] {
  const reader = engine.parts.terms;
  const terms = nameTerms(reader, typed);
  return [...texts.passages.named(terms)].filter((listing) => {
    if (ids.at(listing) === 0) return false;
    const name = names.at(listing);
    // The index keeps no former name's text, so that one goes by its terms.
    return nameKey(name) === nameKey(typed) || nameTerms(reader, name).join(" ") !== terms.join(" ");
  });
}
