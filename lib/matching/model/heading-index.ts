import type { Catalog } from "@/lib/catalog/catalog";
import type { Heading, ReferenceData } from "@/lib/catalog/heading";
import type { Industry } from "@/lib/catalog/sic-tree";
import type { Lesson } from "../lesson";
import { termsByPosition, type Word } from "../query/word";
import type { UsesSignal } from "../signals";
import { IntList } from "../words/int-list";
import { PASSAGE_LENGTH, PassageIndex } from "../words/passage-index";
import type { TermReader } from "../words/term-reader";
import { readHeading } from "./heading-words";

/** Where a passage comes from. Context is evidence for its industry, but is never shown as a heading. */
export const KIND = { central: 0, builtIn: 1, official: 2, context: 3, lesson: 4 } as const;

/** An industry's title and its first few terms say what it is at heart. */
const CENTRAL_TERMS = 4;
/** How much a NAICS entry's words count, against its code's shares, in choosing its SIC industry. */
const SHARE_WEIGHT = 0.8;

/** Every heading and context phrase of both catalogue layers, indexed by term, with the figures that scoring needs. */
export class HeadingIndex {
  readonly passages: PassageIndex = new PassageIndex();
  readonly industries: readonly Industry[];
  /** By passage; none for context and corrections. */
  readonly headings: (Heading | undefined)[] = [];
  readonly industryOf: IntList = new IntList();
  readonly kindOf: IntList = new IntList();
  /** By passage: a bit for each slot that holds a head word. */
  readonly headSlots: IntList = new IntList();
  readonly excepted: Map<number, string[]> = new Map();
  /** By term number: its inverse frequency among industries. */
  readonly rarity: Float32Array;
  /** By passage: the sum of its terms' rarities. */
  readonly mass: Float32Array;
  /** By industry: how many terms its passages hold, and the length of its tf-idf vector. */
  readonly industrySize: Float32Array;
  readonly industryNorm: Float32Array;
  private readonly industryNumbers: Map<string, number>;
  private readonly termCounts: Map<string, number>[];
  private readonly reader: TermReader;
  private readonly partsExceptions: boolean;

  constructor(
    reader: TermReader,
    catalog: Catalog,
    reference: ReferenceData,
    lessons: readonly Lesson[],
    uses: UsesSignal,
  ) {
    this.reader = reader;
    this.partsExceptions = uses("except as a negative");
    this.industries = catalog.sic.industries;
    this.industryNumbers = new Map(this.industries.map(({ code }, number) => [code, number]));
    this.termCounts = this.industries.map(() => new Map());
    this.addBuiltIn(catalog, reference);
    this.addPacks(catalog, reference);
    for (const { kind, code, text } of lessons)
      this.add(code, text, KIND.lesson, kind === "term" ? "directory" : undefined);

    const industryCounts = new Float32Array(this.passages.vocabularySize);
    const numbered = this.termCounts.map((counts) =>
      [...counts].map(([term, count]) => ({ number: this.passages.numberOf(term) ?? 0, count })),
    );
    for (const { number } of numbered.flat()) industryCounts[number] = (industryCounts[number] ?? 0) + 1;
    this.rarity = industryCounts.map((count) => Math.log(1 + this.industries.length / count));
    this.industrySize = Float32Array.from(numbered, (terms) => terms.reduce((sum, { count }) => sum + count, 0));
    this.industryNorm = Float32Array.from(numbered, (terms) =>
      Math.hypot(...terms.map(({ number, count }) => (1 + Math.log(count)) * (this.rarity[number] ?? 0))),
    );
    this.mass = new Float32Array(this.passages.size).map((_, passage) =>
      this.passages
        .termsOf(passage)
        .reduce(
          (sum, term, slot, all) => sum + (term >= 0 && all.indexOf(term) === slot ? (this.rarity[term] ?? 0) : 0),
          0,
        ),
    );
  }

  industryNumber(code: string): number | undefined {
    return this.industryNumbers.get(code);
  }

  /** A word that no heading uses counts as a fairly rare one. */
  rarityOf(term: string): number {
    return this.rarity[this.passages.numberOf(term) ?? this.rarity.length] ?? Math.log(this.industries.length / 10);
  }

  private addBuiltIn(catalog: Catalog, reference: ReferenceData): void {
    const officialTitles = new Map(reference.descriptions.map(({ code, title }) => [code, title]));
    for (const { code, title, terms, parent = "" } of this.industries) {
      this.add(code, officialTitles.get(code) ?? title, KIND.central, "sic-title");
      terms.forEach((term, rank) => {
        this.add(code, term, rank < CENTRAL_TERMS ? KIND.central : KIND.builtIn, "built-in");
      });
      for (const phrase of [catalog.sic.title(parent), ...(catalog.context[code] ?? [])])
        this.add(code, phrase, KIND.context);
    }
    for (const [title, ...main] of Object.values(catalog.naics.editions.current)) {
      for (const code of main) this.add(code, title, KIND.context);
    }
  }

  private addPacks(catalog: Catalog, reference: ReferenceData): void {
    for (const { code, text } of reference.manualHeadings) this.add(code, text, KIND.official, "sic-manual");
    const shares = new Map<string, [string, number][]>();
    const entries = reference.naicsIndex.map(({ code, text }) => {
      if (!shares.has(code)) shares.set(code, [...(catalog.naics.read(code)?.shares ?? [])]);
      const reading = readHeading(this.reader, text, this.partsExceptions);
      return { text, reading, code: this.likeliest(shares.get(code) ?? [], reading.words) };
    });
    for (const { code, text, reading } of entries) this.add(code, text, KIND.official, "naics-index", reading);
  }

  /** Of a NAICS code's SIC industries, the one whose own headings share the most with an entry's words. */
  private likeliest(shares: [string, number][], words: Word[]): string {
    let [best, most] = ["", Number.NEGATIVE_INFINITY];
    for (const [code, share] of shares) {
      const counts = this.termCounts[this.industryNumbers.get(code) ?? 0];
      let score = SHARE_WEIGHT * Math.log(share);
      for (const { term, isHead } of shares.length > 1 ? words : []) {
        const count = counts?.get(term);
        if (count) score += (isHead ? 1.5 : 1) * Math.log(1 + (200 * count) / this.passages.frequency(term));
      }
      if (score > most) [best, most] = [code, score];
    }
    return best;
  }

  private add(
    code: string,
    text: string,
    kind: number,
    source?: Heading["source"],
    reading: ReturnType<typeof readHeading> = readHeading(this.reader, text, this.partsExceptions),
  ): void {
    const industry = this.industryNumbers.get(code);
    const counts = this.termCounts[industry ?? this.termCounts.length];
    const words = reading.words.filter((word) => word.position < PASSAGE_LENGTH);
    if (industry === undefined || !counts || words.length === 0) return;
    const passage = this.passages.add(termsByPosition(words));
    this.headings.push(source && { code, text, source });
    this.industryOf.push(industry);
    this.kindOf.push(kind);
    this.headSlots.push(words.reduce((slots, word) => slots | (word.isHead ? 1 << word.position : 0), 0));
    if (reading.excepted.length > 0) this.excepted.set(passage, reading.excepted);
    for (const { term } of words) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
}
