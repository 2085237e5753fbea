import fCdf from "@stdlib/stats-base-dists-f-cdf";
import rangeQuantile from "@stdlib/stats-base-dists-studentized-range-quantile";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import { mean, sum } from "./metrics";

const SIGNIFICANCE = 0.05;

export interface TTest {
  t: number;
  df: number;
  /** The one-sided chance of so large a t if the first method were no better. */
  p: number;
}

export interface Variation {
  sumOfSquares: number;
  df: number;
  meanSquare: number;
}

export interface Effect extends Variation {
  f: number;
  p: number;
}

export interface Anova {
  blocks: Effect;
  treatments: Effect;
  error: Variation;
}

function squaredDeviations(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2));
}

function variation(sumOfSquares: number, df: number): Variation {
  return { sumOfSquares, df, meanSquare: sumOfSquares / df };
}

/** Whether the first method beats the second, given their scores on the same queries. */
export function pairedTTest(first: readonly number[], second: readonly number[]): TTest {
  const differences = first.map((score, at) => score - (second[at] ?? Number.NaN));
  const df = differences.length - 1;
  const standardError = Math.sqrt(squaredDeviations(differences) / df / differences.length);
  const t = mean(differences) === 0 ? 0 : mean(differences) / standardError;
  return { t, df, p: 1 - tCdf(t, df) };
}

/** The two-way analysis of variance for randomised blocks. A row is a treatment (a run), a column a block (a query). */
export function blockAnova(scores: readonly (readonly number[])[]): Anova {
  const blockMeans = (scores[0] ?? []).map((_, block) => mean(scores.map((row) => row[block] ?? Number.NaN)));
  const blocks = variation(scores.length * squaredDeviations(blockMeans), blockMeans.length - 1);
  const treatments = variation(blockMeans.length * squaredDeviations(scores.map(mean)), scores.length - 1);
  const unexplained = squaredDeviations(scores.flat()) - blocks.sumOfSquares - treatments.sumOfSquares;
  const error = variation(unexplained, blocks.df * treatments.df);
  const effect = (source: Variation): Effect => {
    const f = source.meanSquare / error.meanSquare;
    return { ...source, f, p: 1 - fCdf(f, source.df, error.df) };
  };
  return { blocks: effect(blocks), treatments: effect(treatments), error };
}

/** Duncan's R(p): the least significant difference between the ends of `span` ranked means (Jiang 1998, 6.6.1). */
export function leastSignificantRange(span: number, error: Variation, blockCount: number): number {
  return rangeQuantile((1 - SIGNIFICANCE) ** (span - 1), span, error.df) * Math.sqrt(error.meanSquare / blockCount);
}

/**
 * Duncan's multiple range test. Gives the largest groups of treatments within which no two differ significantly,
 * best first: two treatments differ when they share no group.
 */
export function duncanGroups<Name>(means: ReadonlyMap<Name, number>, error: Variation, blockCount: number): Name[][] {
  const ranked = [...means].sort(([, a], [, b]) => b - a);
  const groups: Name[][] = [];
  let covered = -1;
  ranked.forEach(([, highest], start) => {
    const end = ranked.findLastIndex(
      ([, lowest], at) => at <= start || highest - lowest <= leastSignificantRange(at - start + 1, error, blockCount),
    );
    if (end > covered) groups.push(ranked.slice(start, end + 1).map(([name]) => name));
    covered = Math.max(covered, end);
  });
  return groups;
}
