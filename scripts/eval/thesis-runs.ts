import type { Heading } from "@/lib/catalog/heading";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import type { ScoredHeading } from "@/lib/matching/thesis/ranking";
import { RUNS } from "@/lib/matching/thesis/runs";
import { ThesisMatcher } from "@/lib/matching/thesis/thesis-matcher";
import { VectorMatcher } from "@/lib/matching/thesis/vector-matcher";
import { markdownTable } from "./markdown";
import {
  averagePrecision,
  confidenceInterval,
  DEPTH,
  interpolatedPrecision,
  type JudgedQuery,
  type JudgedRanking,
  judgeHeadings,
  mean,
  precisionAt,
  precisionsAtHits,
  RECALL_LEVELS,
  recall,
} from "./metrics";
import { CUTOFFS, publishedFigures, type RunFigures } from "./thesis-runs-published";
import { significanceReport } from "./thesis-runs-significance";

/** A run's number to its judged results, one for each query. */
export type RunResults = ReadonlyMap<number, JudgedRanking[]>;

export function runThesisExperiments(queries: readonly JudgedQuery[], headings: readonly Heading[]): RunResults {
  const vector = new VectorMatcher(loadLexicon(), headings);
  const thesis = new ThesisMatcher(loadLexicon(), headings);
  const judged = (match: (query: string) => ScoredHeading[]): JudgedRanking[] =>
    queries.map(({ query, relevant }) =>
      judgeHeadings(
        match(query).map(({ heading }) => heading),
        relevant,
      ),
    );
  const results = new Map([[1, judged((query) => vector.match(query, { limit: DEPTH }))]]);
  for (const [number, run] of Object.entries(RUNS)) {
    results.set(
      Number(number),
      judged((query) => thesis.match(query, { limit: DEPTH, run })),
    );
  }
  return results;
}

function methodOf(number: number): string {
  const run = Object.entries(RUNS).find(([key]) => Number(key) === number)?.[1];
  if (!run) return "tf-idf cosine";
  const variant = run.weighting === RUNS[3].weighting ? run.combinations.join(" + ") : `${run.weighting} weights`;
  return run.parsed ? variant : `unparsed, ${variant}`;
}

/** The thesis's P_avg, in which a relevant heading that was missed costs nothing. */
function retrievedPrecision(ranking: JudgedRanking): number {
  return mean(precisionsAtHits(ranking));
}

/** A run's figures as the thesis evidently computed them; `docs/thesis.md` gives the evidence. */
export function figuresOf(rankings: readonly JudgedRanking[]): RunFigures {
  const curves = rankings.map(({ hits }) =>
    interpolatedPrecision({ hits, relevantCount: hits.filter(Boolean).length }),
  );
  const curve = RECALL_LEVELS.map((_, level) => mean(curves.map((each) => each[level] ?? 0)));
  return {
    curve,
    pAverage: mean(rankings.map(retrievedPrecision)),
    pThreePoint: mean([2, 5, 8].map((level) => curve[level] ?? 0)),
    rAverage: mean(rankings.map((ranking) => Number(recall(ranking) === 1))),
    precisionAt: CUTOFFS.map((k) => mean(rankings.map((ranking) => precisionAt(ranking, k)))),
  };
}

/** A row a run, with each of our figures followed by the thesis's. */
function comparison(results: RunResults, columns: string[], select: (figures: RunFigures) => number[]): string {
  const rows = [...results].map(([run, rankings]) => {
    const published = select(publishedFigures(run));
    const cells = select(figuresOf(rankings)).map((ours, at) => `${ours.toFixed(3)} (${published[at]?.toFixed(3)})`);
    return [String(run), ...cells];
  });
  return markdownTable(["Run", ...columns], rows);
}

function standardMeasures(results: RunResults): string {
  const benchmark = mean((results.get(1) ?? []).map(averagePrecision));
  const rows = [...results].map(([run, rankings]) => {
    const { mean: map, low, high } = confidenceInterval(rankings.map(averagePrecision));
    const interval = `${low.toFixed(3)} to ${high.toFixed(3)}`;
    const recalled = mean(rankings.map(recall));
    return [String(run), methodOf(run), map.toFixed(3), interval, (map / benchmark).toFixed(2), recalled.toFixed(3)];
  });
  return markdownTable(["Run", "Method", "MAP@30", "95% interval", "Times Run 1", "Recall@30"], rows);
}

/** Markdown under third-level headings. It links to `thesis.md`, so it belongs in `docs/`. */
export function thesisRunsReport(results: RunResults): string {
  const scoresBy = (measure: (ranking: JudgedRanking) => number) => (run: number) =>
    (results.get(run) ?? []).map(measure);
  return [
    "### Runs 1 to 15",
    standardMeasures(results),
    "### In the thesis's measures",
    "The thesis's figures are in brackets. P_avg, P_3-point and the curve count only the relevant headings that were " +
      "retrieved, and R_avg is the share of queries with all of them retrieved; [thesis.md](thesis.md) says why.",
    comparison(results, ["P_avg", "P_3-point", "R_avg", ...CUTOFFS.map((k) => `P@${k}`)], (figures) => [
      figures.pAverage,
      figures.pThreePoint,
      figures.rAverage,
      ...figures.precisionAt,
    ]),
    "Interpolated precision at each level of recall:",
    comparison(
      results,
      RECALL_LEVELS.map((level) => level.toFixed(1)),
      (figures) => figures.curve,
    ),
    "### Tests of significance",
    significanceReport({ P_avg: scoresBy(retrievedPrecision), "MAP@30": scoresBy(averagePrecision) }),
  ].join("\n\n");
}
