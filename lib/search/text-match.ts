import { type Phrase, type Query, readingsOf } from "@/lib/matching/query/query-reader";
import { seek } from "@/lib/matching/query/sought";
import type { Sought } from "@/lib/matching/words/coverage";
import { SLOT_BITS } from "@/lib/matching/words/passage-index";
import type { Reach } from "@/lib/matching/words/resolver";
import type { ListingIndex, Role } from "./listing-index";
import { nameKey, nameTerms, PASSAGE_KINDS } from "./listing-passages";
import { PassageScorer } from "./passage-scorer";
import { Scores } from "./scores";

/** A passage that matched, and what was sought there. */
export interface Grounds {
  passage: number;
  sought: Sought[];
}

/** How the listings' own words answer to a field. */
export interface TextMatch {
  /** Listings with one passage that names what was asked, by how well. */
  named: Scores;
  /** Listings that hold much of it, or hold it only in their name or scattered over their profile. */
  partial: Scores;
  /** Listings whose name is the field's text. */
  ownName: Set<number>;
  /** Whether that text is also the plain name of a product, which a company's name then does not outrank. */
  isGeneric: boolean;
  /** The passage that earned a listing its score. */
  grounds: Map<number, Grounds>;
  /** Every passage of a product or a sentence that is about the thing asked, with how well it covers the words. */
  offers: (Grounds & { covered: number })[];
}

const NAME = PASSAGE_KINDS.indexOf("name");

/** The share of a query's weight that counts as all its words. */
const ALL_WORDS = 0.8;
/** How strongly a passage covers the query: by its words or near synonyms, by narrower words, or in part. */
const STRONG = 0.66;
const FAIR = 0.39;
const SOME = 0.3;
/** A word that no heading and no listing knows is likely a brand or a part number. */
const UNKNOWN_WORD = 0.25;
const MOST_WORDS = 24;
const REACH: Reach = { distant: true, weakest: 0.4 };

/** Broader words are left out: a listing of `furniture` is no evidence of `sofas`. */
function seekInListings(index: ListingIndex, phrase: Phrase): Sought[] {
  const { resolver, evidence } = index.engine.parts;
  const isKnown = (term: string): boolean =>
    evidence.index.passages.frequency(term) + index.passages.frequency(term) > 0;
  const rarityOf = (term: string): number => evidence.index.rarityOf(term) * (isKnown(term) ? 1 : UNKNOWN_WORD);
  return seek(phrase.words.slice(0, MOST_WORDS), index.passages, resolver, REACH, rarityOf).map((word) => ({
    ...word,
    matches: word.matches.filter(({ relation }) => relation !== "broader"),
  }));
}

/** The passages that hold the text word for word, numbers and sales words included, and the listings so named. */
export function verbatim(index: ListingIndex, text: string): { passages: Set<number>; ownName: Set<number> } {
  const terms = nameTerms(index.engine.parts.terms, text);
  const passages = new Set(index.passages.find(terms).map((posting) => posting >>> SLOT_BITS));
  const key = nameKey(text);
  const names = [...passages].filter((passage) => {
    if (index.kindOf.at(passage) !== NAME || index.wordCountOf.at(passage) !== terms.length) return false;
    const listing = index.listingOf.at(passage);
    // The index keeps no former name's text, so that one goes by its terms.
    return passage !== index.passageStarts.at(listing) || nameKey(index.names[listing] ?? "") === key;
  });
  return {
    passages,
    ownName: new Set(
      names.map((passage) => index.listingOf.at(passage)).filter((listing) => index.ids.at(listing) !== 0),
    ),
  };
}

/** Measures the passages' coverage, and gives each listing's: that of all its passages together. */
function measure(index: ListingIndex, sought: Sought[]): Float32Array {
  const scattered = new Float32Array(index.span);
  const lastWords = new Uint8Array(index.span);
  index.coverage.measure(sought, (passage, word, gain) => {
    const listing = index.listingOf.at(passage);
    if (lastWords[listing] === word + 1 || index.roleOf(passage) === "wanted") return;
    lastWords[listing] = word + 1;
    scattered[listing] = (scattered[listing] ?? 0) + gain;
  });
  return scattered;
}

/**
 * Step 3 of Jiang 1998, B.4.3. A listing scores by its one best passage, so repeating words gains nothing.
 * `filed` holds the listings of the matching industries.
 */
export function matchText(index: ListingIndex, query: Query, filed: Scores, role: Role): TextMatch {
  const { coverage, span } = index;
  const { passages: exact, ownName } = verbatim(index, query.typed);
  const match: TextMatch = {
    named: new Scores(span),
    partial: new Scores(span),
    ownName: role === "sold" ? ownName : new Set(),
    isGeneric:
      ownName.size > 0 &&
      index.engine.parts.evidence.index.passages.find(index.engine.parts.terms.read(query.typed)).length > 0,
    grounds: new Map(),
    offers: [],
  };
  for (const phrase of query.codes.length > 0 ? [] : readingsOf(query)) {
    const sought = seekInListings(index, phrase);
    const scattered = measure(index, sought);
    const scorer = new PassageScorer(index, phrase, sought);
    for (const passage of coverage.touched.view()) {
      if (index.roleOf(passage) !== role || scorer.isRuledOut(passage)) continue;
      const listing = index.listingOf.at(passage);
      const covered = coverage.covered(passage);
      const isFiled = filed.of(listing) > 0;
      const hasAllWords =
        coverage.present(passage) >= ALL_WORDS && covered >= (index.kindOf.at(passage) === NAME ? STRONG : FAIR);
      const isScattered = role === "sold" && (scattered[listing] ?? 0) >= ALL_WORDS;
      const hasSome =
        isFiled && covered >= SOME && covered >= STRONG * coverage.present(passage) && !scorer.isActivityAlone(passage);
      if (index.ids.at(listing) === 0 || !(hasAllWords || isScattered || hasSome)) continue;
      if (index.offers[passage] && (hasAllWords || covered >= STRONG)) match.offers.push({ passage, sought, covered });
      const score = scorer.score(passage) * (exact.has(passage) ? 1 : 0.97);
      // `Boot Barn` need not make boots: a name names the thing only if the industry agrees, or no industry matches.
      const namesUnaided =
        index.kindOf.at(passage) === NAME
          ? filed.count === 0
          : scorer.isAboutIt(passage) && (covered >= STRONG || filed.count === 0);
      const isNamed = hasAllWords && (isFiled || namesUnaided);
      const isBest = isNamed
        ? match.named.raise(listing, score)
        : match.partial.raise(listing, isScattered ? Math.max(score, 0.4 + score / 8) : score) &&
          match.named.of(listing) === 0;
      if (isBest) match.grounds.set(listing, { passage, sought });
    }
  }
  return match;
}
