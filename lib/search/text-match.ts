import { IntList } from "@/lib/matching/words/int-list";
import type { Candidates } from "./candidates";
import type { ListingIndex } from "./listing-index";
import { ALL_WORDS, type Reading } from "./listing-words";
import { PassageHits } from "./passage-hits";
import { PassageScorer } from "./passage-scorer";
import { type Role, STATEMENT_KINDS } from "./statements";

/** The passages of products and sentences that are about the thing asked. */
export interface OfferMatches {
  passages: IntList;
  /** In thousandths: how well each covers the words. */
  covers: IntList;
  /** The position of the reading that it does so for. */
  readings: IntList;
}

interface Asked {
  typed: string;
  readings: readonly Reading[];
  role: Role;
  /** Whether any listing is filed where the words lead. */
  hasIndustry: boolean;
}

const NAME = STATEMENT_KINDS.indexOf("name");

/** How strongly a passage covers the query: by its words or near synonyms, by narrower words, or in part. */
const STRONG = 0.66;
const FAIR = 0.39;
const SOME = 0.3;

function matchReading(
  index: ListingIndex,
  candidates: Candidates,
  { typed, role, hasIndustry }: Asked,
  [position, reading]: [number, Reading],
  offers: OfferMatches,
): void {
  const { coverage } = index;
  const { passages } = index.texts;
  const { filed, named, partial, passages: grounds, readings } = candidates.standings;
  const hits = new PassageHits(index, candidates, reading.sought, role);
  const scorer = new PassageScorer(index, reading, typed);
  const sole = new Int32Array(1);

  function isBetter(passage: number, score: number, row: number, best: number): boolean {
    return score > best || (score === best && passages.precedes(passage, grounds[row] ?? 0));
  }

  function judge(passage: number, rows: Int32Array): void {
    if (scorer.isRuledOut(passage)) return;
    const covered = coverage.covered(passage);
    const isName = passages.kindOf(passage) === NAME;
    const hasAllWords = coverage.present(passage) >= ALL_WORDS && covered >= (isName ? STRONG : FAIR);
    const isMuch = covered >= SOME && covered >= STRONG * coverage.present(passage);
    if (!isName && (hasAllWords || covered >= STRONG)) {
      offers.passages.push(passage);
      offers.covers.push(Math.round(1000 * covered));
      offers.readings.push(position);
    }
    // What follows needs the passage's terms, and is worked out only for a listing that it could help.
    const ceiling = Math.fround(scorer.ceiling(passage));
    let [score, hasSome, namesUnaided] = [0, false, false];
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] ?? 0;
      const best = named[row] ?? 0;
      if (best > ceiling || (best > 0 && !hasAllWords)) continue;
      const isFiled = (filed[row] ?? 0) > 0;
      const isScattered = role === "sold" && (hits.scattered[row] ?? 0) >= ALL_WORDS;
      if (!hasAllWords && !isScattered && !(isFiled && isMuch && (partial[row] ?? 0) <= ceiling)) continue;
      if (score === 0) {
        score = Math.fround(scorer.score(passage));
        hasSome = isMuch && !scorer.isActivityAlone(passage);
        // `Boot Barn` need not make boots: a name names the thing only if the industry agrees, or no industry matches.
        namesUnaided = isName ? !hasIndustry : scorer.isAboutIt(passage) && (covered >= STRONG || !hasIndustry);
      }
      if (hasAllWords && (isFiled || namesUnaided)) {
        if (!isBetter(passage, score, row, best)) continue;
        named[row] = score;
      } else {
        const lifted = isScattered ? Math.fround(Math.max(score, 0.4 + score / 8)) : score;
        if (best > 0 || !(hasAllWords || isScattered || hasSome) || !isBetter(passage, lifted, row, partial[row] ?? 0))
          continue;
        partial[row] = lifted;
      }
      grounds[row] = passage;
      readings[row] = position;
    }
  }

  // Shared passages are mostly products. What they score spares the judging of most sentences.
  const touched = coverage.touched.view();
  for (let at = 0; at < touched.length; at++) {
    const passage = touched[at] ?? 0;
    if (passages.soleHolderOf(passage) < 0) judge(passage, hits.rowsSharing(passage));
  }
  for (let at = 0; at < touched.length; at++) {
    const passage = touched[at] ?? 0;
    const holder = passages.soleHolderOf(passage);
    if (holder < 0) continue;
    sole[0] = candidates.rowOf(holder);
    judge(passage, sole);
  }
}

/**
 * Step 3 of Jiang 1998, B.4.3: scores the candidates' own words, once their filings are scored. A listing scores by its
 * one best passage, so repeating words gains nothing.
 */
export function matchText(index: ListingIndex, candidates: Candidates, asked: Asked): OfferMatches {
  const offers = { passages: new IntList(), covers: new IntList(), readings: new IntList() };
  for (const reading of asked.readings.entries()) matchReading(index, candidates, asked, reading, offers);
  candidates.discountLongListings();
  return offers;
}
