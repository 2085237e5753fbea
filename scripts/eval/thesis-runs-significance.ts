import { markdownTable } from "./markdown";
import { mean } from "./metrics";
import { blockAnova, duncanGroups, type Effect, pairedTTest, type Variation } from "./statistics";

/** A run's score on each query, in one measure. */
export type RunScores = (run: number) => number[];

const COMBINATION_RUNS = [1, 2, 3, 4, 5, 6, 7];
const WEIGHTING_RUNS = [3, 8, 9, 10, 11];

/** Each test, and its outcome in Jiang 1998, 6.5 and 6.6. */
const TESTS = [
  ["Run 3 over Run 1, paired one-sided t-test", "t(94) = 2.23, p < 0.025"],
  ["Runs 1 to 7, two-way ANOVA: runs", "F(6, 564) = 2.73, p = 0.013"],
  ["The same: queries", "F(94, 564) = 13.00, p < 0.001"],
  ["The same: error mean square", "0.0359"],
  ["Runs 1 to 7, Duncan's groups at 5%, best first", "{3, 6, 5, 7, 4, 2} {1}"],
  ["Weightings (Runs 3 and 8 to 11), two-way ANOVA: runs", "p > 0.05"],
];

function chance(p: number): string {
  return p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
}

function fTest({ df, f, p }: Effect, error: Variation): string {
  return `F(${df}, ${error.df}) = ${f.toFixed(2)}, ${chance(p)}`;
}

/** In the order of `TESTS`. */
function outcomes(scores: RunScores): string[] {
  const { t, df, p } = pairedTTest(scores(3), scores(1));
  const { treatments, blocks, error } = blockAnova(COMBINATION_RUNS.map(scores));
  const means = new Map(COMBINATION_RUNS.map((run) => [run, mean(scores(run))]));
  const weightings = blockAnova(WEIGHTING_RUNS.map(scores));
  return [
    `t(${df}) = ${t.toFixed(2)}, ${chance(p)}`,
    fTest(treatments, error),
    fTest(blocks, error),
    error.meanSquare.toFixed(4),
    duncanGroups(means, error, scores(1).length)
      .map((group) => `{${group.join(", ")}}`)
      .join(" "),
    fTest(weightings.treatments, weightings.error),
  ];
}

/** The chapter's tests, with a column for each named measure. */
export function significanceReport(measures: Record<string, RunScores>): string {
  const columns = Object.values(measures).map(outcomes);
  const rows = TESTS.map((test, at) => [...test, ...columns.map((column) => column[at] ?? "")]);
  const table = markdownTable(["Test", "The thesis, P_avg", ...Object.keys(measures)], rows);
  return `${table}\n\nTwo runs differ significantly when they share none of Duncan's groups.`;
}
