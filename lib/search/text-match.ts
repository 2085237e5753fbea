import { IntList } from "@/lib/matching/words/int-list";
import { scratch } from "@/lib/matching/words/scratch";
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

/** The wording of so many passages fits the processor's nearer caches. */
const FETCHED = 256;
const [hitScratch, passageScratch] = [scratch(Int32Array), scratch(Int32Array)];

/** Raises the candidates' standings by the passages that one reading touches. */
class ReadingMatcher {
  private readonly passages: PassageTable;
  private readonly hits: PassageHits;
  private readonly scorer: PassageScorer;
  /** The hit in hand. Its passage is read only for a listing that it could help. */
  private hit = 0;
  private passage = 0;
  private isName = false;
  private hasAllWords = false;
  private isMuch = false;
  private reading: PassageReading | undefined;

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
    for (const list of Object.values(this.offers)) list.reserve(list.length + coverage.touched.length);
    for (const [at, { passage, rows }] of shared.entries()) {
      if (!this.takeUp(firstShared + at, passage)) continue;
      this.offer();
      for (let next = 0; next < rows.length; next++) this.raise(rows[next] ?? 0);
    }
    const [touched, { bringers }] = [coverage.touched.view(), this.candidates.brought];
    const [hits, passages] = [hitScratch(touched.length), passageScratch(touched.length)];
    let count = 0;
    for (let at = 0; at < touched.length; at++) {
      const hit = touched[at] ?? 0;
      if (hit >= firstShared || !this.takeUp(hit, solePassages[hit] ?? 0)) continue;
      this.offer();
      if (!this.mayRaise(bringers[hit] ?? 0)) continue;
      hits[count] = hit;
      passages[count++] = this.passage;
    }
    for (let at = 0; at < count; at++) {
      if (at % FETCHED === 0) this.passages.fetchWording(passages.subarray(at, Math.min(count, at + FETCHED)));
      this.takeUp(hits[at] ?? 0, passages[at] ?? 0);
      this.raise(bringers[hits[at] ?? 0] ?? 0);
    }
  }

  /** Makes a hit the one in hand. False if it can help no listing. */
  private takeUp(hit: number, passage: number): boolean {
    const { coverage } = this.hits;
    const covered = coverage.covered(hit);
    if (covered === 0 || this.scorer.isRuledOut(passage)) return false;
    this.hit = hit;
    this.passage = passage;
    this.isName = this.passages.kindOf(passage) === NAME;
    this.hasAllWords = coverage.present(hit) >= ALL_WORDS && covered >= (this.isName ? STRONG : FAIR);
    this.isMuch = covered >= SOME && covered >= STRONG * coverage.present(hit);
    this.reading = undefined;
    return true;
  }

  private offer(): void {
    const { offers } = this;
    const covered = this.hits.coverage.covered(this.hit);
    if (this.isName || !(this.hasAllWords || covered >= STRONG)) return;
    offers.passages.push(this.passage);
    offers.covers.push(Math.round(1000 * covered));
    offers.readings.push(this.position);
  }

  private isScattered(row: number): boolean {
    return this.asked.role === "sold" && (this.hits.scattered[row] ?? 0) >= ALL_WORDS;
  }

  /** Whether the hit in hand could better a listing's standing, judged without its terms. */
  private mayRaise(row: number): boolean {
    const { hit, hasAllWords } = this;
    const { filed, named, partial } = this.candidates.standings;
    const best = named[row] ?? 0;
    if (best > (hasAllWords ? this.hits.coverage.covered(hit) : 0)) return false;
    if (!(hasAllWords || this.isScattered(row) || ((filed[row] ?? 0) > 0 && this.isMuch))) return false;
    // The ceiling serves only to spare the reading.
    if (this.reading) return true;
    const ceiling = this.scorer.ceiling(hit, this.passage);
    return hasAllWords ? best <= ceiling : (partial[row] ?? 0) <= lifted(ceiling, this.isScattered(row));
  }

  private raise(row: number): void {
    if (!this.mayRaise(row)) return;
    const { hit, passage, hasAllWords } = this;
    const { filed, named, partial, passages: grounds, readings } = this.candidates.standings;
    const { hasIndustry } = this.asked;
    this.reading ??= this.scorer.read(hit, passage);
    const { reading } = this;
    const isStrong = this.hits.coverage.covered(hit) >= STRONG;
    // `Boot Barn` need not make boots: a name names the thing only if the industry agrees, or no industry matches.
    const namesUnaided = this.isName ? !hasIndustry : reading.isAboutIt && (isStrong || !hasIndustry);
    const isNamed = hasAllWords && ((filed[row] ?? 0) > 0 || namesUnaided);
    const isScattered = this.isScattered(row);
    if (!isNamed && ((named[row] ?? 0) > 0 || !(hasAllWords || isScattered || !reading.isActivityAlone))) return;
    const scores = isNamed ? named : partial;
    const score = isNamed ? reading.score : lifted(reading.score, isScattered);
    const held = scores[row] ?? 0;
    if (score < held || (score === held && !this.passages.precedes(passage, grounds[row] ?? 0))) return;
    scores[row] = score;
    grounds[row] = passage;
    readings[row] = this.position;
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
