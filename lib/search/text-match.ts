import { IntList } from "@/lib/matching/words/int-list";
import type { Candidates } from "./candidates";
import type { ListingIndex } from "./listing-index";
import { ALL_WORDS, type Reading } from "./listing-words";
import { PassageHits } from "./passage-hits";
import { type PassageReading, PassageScorer } from "./passage-scorer";
import { type Role, STATEMENT_KINDS } from "./statements";
import type { PassageTable } from "./tables/passage-table";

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

/** Raises the candidates' standings by the passages that one reading touches. */
class ReadingMatcher {
  private readonly passages: PassageTable;
  private readonly hits: PassageHits;
  private readonly scorer: PassageScorer;

  constructor(
    index: ListingIndex,
    private readonly candidates: Candidates,
    private readonly asked: Asked,
    private readonly position: number,
    private readonly offers: OfferMatches,
  ) {
    const reading = asked.readings[position] as Reading;
    this.passages = index.texts.passages;
    this.hits = new PassageHits(this.passages, candidates, reading.sought, asked.role);
    this.scorer = new PassageScorer(index, this.hits.coverage, reading, asked.typed);
  }

  /** Shared passages are mostly products. They come first, and what they score spares the reading of most sentences. */
  run(): void {
    const { coverage, shared, firstShared, solePassages } = this.hits;
    for (const [at, { passage, rows }] of shared.entries()) this.judge(firstShared + at, passage, rows, 0, rows.length);
    const [touched, bringers] = [coverage.touched.view(), this.candidates.bringers.items];
    for (let at = 0; at < touched.length; at++) {
      const hit = touched[at] ?? 0;
      if (hit < firstShared) this.judge(hit, solePassages[hit] ?? 0, bringers, hit, hit + 1);
    }
  }

  /** For the listings of a stretch of `rows`. */
  private judge(hit: number, passage: number, rows: Int32Array, from: number, to: number): void {
    const { passages, scorer, offers } = this;
    const { coverage, scattered } = this.hits;
    const { filed, named, partial, passages: grounds, readings } = this.candidates.standings;
    const { role, hasIndustry } = this.asked;
    const covered = coverage.covered(hit);
    if (covered === 0 || scorer.isRuledOut(passage)) return;
    const isName = passages.kindOf(passage) === NAME;
    const hasAllWords = coverage.present(hit) >= ALL_WORDS && covered >= (isName ? STRONG : FAIR);
    const isMuch = covered >= SOME && covered >= STRONG * coverage.present(hit);
    if (!isName && (hasAllWords || covered >= STRONG)) {
      offers.passages.push(passage);
      offers.covers.push(Math.round(1000 * covered));
      offers.readings.push(this.position);
    }
    // These are worked out only for a listing that the passage could help.
    let ceiling = 0;
    let read: PassageReading | undefined;
    for (let at = from; at < to; at++) {
      const row = rows[at] ?? 0;
      const best = named[row] ?? 0;
      if (best > (hasAllWords ? covered : 0)) continue;
      const isFiled = (filed[row] ?? 0) > 0;
      const isScattered = role === "sold" && (scattered[row] ?? 0) >= ALL_WORDS;
      if (!(hasAllWords || isScattered || (isFiled && isMuch))) continue;
      ceiling ||= scorer.ceiling(hit, passage);
      if (hasAllWords ? best > ceiling : (partial[row] ?? 0) > lifted(ceiling, isScattered)) continue;
      read ??= scorer.read(hit, passage);
      // `Boot Barn` need not make boots: a name names the thing only if the industry agrees, or no industry matches.
      const namesUnaided = isName ? !hasIndustry : read.isAboutIt && (covered >= STRONG || !hasIndustry);
      const isNamed = hasAllWords && (isFiled || namesUnaided);
      if (!isNamed && (best > 0 || !(hasAllWords || isScattered || !read.isActivityAlone))) continue;
      const scores = isNamed ? named : partial;
      const score = isNamed ? read.score : lifted(read.score, isScattered);
      const held = scores[row] ?? 0;
      if (score < held || (score === held && !passages.precedes(passage, grounds[row] ?? 0))) continue;
      scores[row] = score;
      grounds[row] = passage;
      readings[row] = this.position;
    }
  }
}

/** A listing that has all the words, though in several passages, has more than any one of those. */
function lifted(score: number, isScattered: boolean): number {
  return isScattered ? Math.fround(Math.max(score, 0.4 + score / 8)) : score;
}

/**
 * Step 3 of Jiang 1998, B.4.3: scores the candidates' own words, once their filings are scored. A listing scores by its
 * one best passage, so repeating words gains nothing.
 */
export function matchText(index: ListingIndex, candidates: Candidates, asked: Asked): OfferMatches {
  const offers = { passages: new IntList(), covers: new IntList(), readings: new IntList() };
  for (const position of asked.readings.keys()) new ReadingMatcher(index, candidates, asked, position, offers).run();
  candidates.discountLongListings();
  return offers;
}
