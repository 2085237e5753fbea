import type { Heading } from "@/lib/catalog/heading";
import type { Lexicon } from "@/lib/lexicon/lexicon";
import { superordinates, synonyms } from "./expansion";
import { type HeadingParts, headingParts, type QueryParts, queryParts } from "./parts";
import type { MatchOptions, ScoredHeading } from "./ranking";
import { RUNS, type RunOptions } from "./runs";
import { type PartScore, Scorer } from "./scoring";
import { type TermReader, termReader } from "./term";
import { WordIndex } from "./word-index";

/** While no heading scores this much, the search widens to superordinate terms. */
const SATISFYING_SCORE = 0.5;

/** These two bound the work for any query. The chapter's queries average under three words. */
const FIRST_WORDS = /^(?:[^\p{L}\p{N}]*[\p{L}\p{N}]+){0,24}/u;
const ENOUGH_CANDIDATES = 2000;

interface Candidate extends ScoredHeading {
  parts: HeadingParts;
}

function topRanked(candidates: Candidate[], scorer: Scorer, limit: number): ScoredHeading[] {
  const lowest = Float64Array.from(candidates.map(({ score }) => score))
    .sort()
    .at(-limit);
  return candidates
    .filter(({ score }) => score >= (lowest ?? 0))
    .map(({ heading, score, parts }) => ({ heading, score, coverage: scorer.coverage(parts) }))
    .sort((a, b) => b.score - a.score || b.coverage - a.coverage)
    .slice(0, limit)
    .map(({ heading, score }) => ({ heading, score }));
}

/** The retrieval of Jiang 1998, 6.3.2. A heading is parsed when it first becomes a candidate. */
export class ThesisMatcher {
  private readonly lexicon: Lexicon;
  private readonly headings: readonly Heading[];
  private readonly index: WordIndex;
  private readonly parts: (HeadingParts | undefined)[];
  /** Each query has a reader of its own, so that queries cannot make this one grow. */
  private readonly headingTerms: TermReader;

  constructor(lexicon: Lexicon, headings: readonly Heading[]) {
    this.lexicon = lexicon;
    this.headings = headings;
    this.index = new WordIndex(lexicon, headings);
    this.parts = new Array(headings.length);
    this.headingTerms = termReader(lexicon);
  }

  match(text: string, { limit, accepts, run = RUNS[3] }: MatchOptions & { run?: RunOptions }): ScoredHeading[] {
    const query = this.read(text);
    const scorer = new Scorer(query, run, this.index);
    const seen = new Set<number>();
    const candidates: Candidate[] = [];

    /** Steps 2 and 3. Tells whether any heading holds one of the names. */
    const gather = (names: Iterable<string>): boolean => {
      let found = false;
      for (const name of names) {
        for (const position of this.index.holding(name)) {
          const heading = this.headings[position];
          if (!heading || accepts?.(heading) === false) continue;
          found = true;
          if (seen.has(position)) continue;
          seen.add(position);
          this.parts[position] ??= headingParts(this.lexicon, heading.text, this.headingTerms);
          const parts = this.parts[position];
          const score = scorer.score(parts);
          if (score > 0) candidates.push({ heading, score, parts });
        }
      }
      return found;
    };

    for (const term of [...query.collocations, ...query.words].sort((a, b) => b.information - a.information)) {
      if (seen.size >= ENOUGH_CANDIDATES) break;
      const satisfied = gather(synonyms(this.lexicon, term)) && candidates.some((c) => c.score >= SATISFYING_SCORE);
      if (!satisfied) gather(superordinates(this.lexicon, term));
    }
    return topRanked(candidates, scorer, limit);
  }

  /** The parts of a heading's score in the run that `match` takes by default. */
  explain(text: string, heading: Heading): PartScore[] {
    const scorer = new Scorer(this.read(text), RUNS[3], this.index);
    return scorer.explain(headingParts(this.lexicon, heading.text, this.headingTerms));
  }

  private read(text: string): QueryParts {
    return queryParts(this.lexicon, FIRST_WORDS.exec(text)?.[0] ?? "", termReader(this.lexicon));
  }
}
