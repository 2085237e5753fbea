import { HEADING_SOURCES, type Heading } from "@/lib/catalog/heading";
import type { Industry } from "@/lib/catalog/sic-tree";
import { IntList } from "../words/int-list";
import { PASSAGE_LENGTH, PassageIndex, SLOT_BITS } from "../words/passage-index";
import type { Match } from "../words/resolver";
import type { Entry } from "./heading-entries";

/** A run is the part of some postings that falls in one industry; these are the offsets of its figures. */
export const RUN = { industry: 0, start: 1, end: 2, heads: 3, width: 4 } as const;

/** The entries indexed by term, industry after industry, with the figures that scoring needs. */
export class HeadingIndex {
  readonly passages: PassageIndex = new PassageIndex();
  readonly industries: readonly Industry[];
  /** By industry: its code as a number. They ascend. */
  readonly codes: Int16Array;
  /** By passage. */
  readonly headings: (Heading | undefined)[] = [];
  readonly industryOf: IntList = new IntList();
  /** A position in `HEADING_SOURCES`, or its length for a passage that is no heading. */
  readonly sourceOf: IntList = new IntList();
  readonly kindOf: IntList = new IntList();
  readonly headSlots: IntList = new IntList();
  readonly excepted: Map<number, string[][]> = new Map();
  /** By passage: the sum of its distinct terms' rarities. */
  readonly mass: Float32Array;
  /** By industry: how many terms its passages hold, and the length of its tf-idf vector. */
  readonly industrySize: Float32Array;
  readonly industryNorm: Float32Array;
  /** By term number: its inverse frequency among industries. */
  readonly rarity: Float32Array;
  private readonly termRuns: (Int32Array | undefined)[];

  constructor(industries: readonly Industry[], entries: ReadonlyMap<string, readonly Entry[]>) {
    this.industries = industries;
    this.codes = Int16Array.from(industries, ({ code }) => Number(code));
    industries.forEach(({ code }, industry) => {
      for (const entry of entries.get(code) ?? []) if (entry.terms.length > 0) this.add(industry, entry);
    });
    const { passages } = this;
    this.termRuns = new Array(passages.vocabularySize);
    this.rarity = new Float32Array(passages.vocabularySize);
    this.mass = new Float32Array(passages.size);
    this.industrySize = new Float32Array(industries.length);
    const squares = new Float32Array(industries.length);
    const runs = new IntList();
    for (let term = 0; term < passages.vocabularySize; term++) {
      const postings = passages.postingsOf(term);
      runs.length = 0;
      this.divide(postings, 1, runs);
      const rarity = Math.log(1 + (industries.length * RUN.width) / runs.length);
      this.rarity[term] = rarity;
      for (let run = 0; run < runs.length; run += RUN.width) {
        const industry = runs.at(run + RUN.industry);
        const count = runs.at(run + RUN.end) - runs.at(run + RUN.start);
        this.industrySize[industry] = (this.industrySize[industry] ?? 0) + count;
        squares[industry] = (squares[industry] ?? 0) + ((1 + Math.log(count)) * rarity) ** 2;
      }
      let last = -1;
      for (const posting of postings) {
        if (posting >>> SLOT_BITS === last) continue;
        last = posting >>> SLOT_BITS;
        this.mass[last] = (this.mass[last] ?? 0) + rarity;
      }
    }
    this.industryNorm = squares.map(Math.sqrt);
  }

  /** A word that no heading uses counts as a fairly rare one. */
  rarityOf(term: string): number {
    const number = this.passages.numberOf(term);
    return number === undefined ? Math.log(this.industries.length / 10) : (this.rarity[number] ?? 0);
  }

  /** How much of an industry's words a term makes up. */
  shareOf(term: string, industry: number): number {
    const runs = this.runsOf({ terms: [term], postings: this.passages.find([term]) });
    for (let run = 0; run < runs.length; run += RUN.width) {
      if (runs[run + RUN.industry] !== industry) continue;
      return ((runs[run + RUN.end] ?? 0) - (runs[run + RUN.start] ?? 0)) / (this.industrySize[industry] ?? 1);
    }
    return 0;
  }

  /** A match's postings, industry by industry, laid out as `RUN` says. */
  runsOf({ terms, postings }: Pick<Match, "terms" | "postings">): Int32Array {
    const term = terms.length === 1 ? this.passages.numberOf(terms[0] ?? "") : undefined;
    const known = term === undefined ? undefined : this.termRuns[term];
    if (known) return known;
    const runs = this.divide(postings, terms.length, new IntList()).view();
    if (term !== undefined) this.termRuns[term] = runs;
    return runs;
  }

  private divide(postings: Int32Array, length: number, runs: IntList): IntList {
    const span = 2 ** length - 1;
    for (let end = 0; end < postings.length;) {
      const start = end;
      const industry = this.industryOf.at((postings[start] ?? 0) >>> SLOT_BITS);
      let heads = 0;
      for (; end < postings.length && this.industryOf.at((postings[end] ?? 0) >>> SLOT_BITS) === industry; end++) {
        const posting = postings[end] ?? 0;
        if (this.headSlots.at(posting >>> SLOT_BITS) & (span << (posting & PASSAGE_LENGTH))) heads++;
      }
      runs.push(industry);
      runs.push(start);
      runs.push(end);
      runs.push(heads);
    }
    return runs;
  }

  private add(industry: number, { terms, headSlots, excepted, kind, heading }: Entry): void {
    const passage = this.passages.add(terms);
    this.headings.push(heading);
    this.industryOf.push(industry);
    this.sourceOf.push(heading ? HEADING_SOURCES.indexOf(heading.source) : HEADING_SOURCES.length);
    this.kindOf.push(kind);
    this.headSlots.push(headSlots);
    if (excepted) this.excepted.set(passage, excepted);
  }
}
