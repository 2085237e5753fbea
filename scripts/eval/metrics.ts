import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { CodedText } from "@/lib/catalog/heading";

/** A trade query with the industries and headings that answer it. */
export interface JudgedQuery {
  query: string;
  codes: string[];
  relevant: { code: string; heading: string }[];
}

/** One query's results, reduced to what the measures need. */
export interface JudgedRanking {
  /** Whether each result is relevant, best first. */
  hits: boolean[];
  /** How many relevant items there are, retrieved or not. */
  relevantCount: number;
}

export interface Interval {
  mean: number;
  low: number;
  high: number;
}

/** Jiang 1998, 6.5: the top 30 results are scored. */
export const DEPTH = 30;

export const RECALL_LEVELS: readonly number[] = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

const RESAMPLES = 2000;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** Judges the top 30 headings. A relevant heading is a code and text pair, and counts once however often it comes. */
export function judgeHeadings(results: readonly CodedText[], relevant: JudgedQuery["relevant"]): JudgedRanking {
  const unfound = new Set(relevant.map(({ code, heading }) => `${code} ${heading}`));
  const relevantCount = unfound.size;
  return { hits: results.slice(0, DEPTH).map(({ code, text }) => unfound.delete(`${code} ${text}`)), relevantCount };
}

/** The precision at the rank of each relevant result. */
export function precisionsAtHits({ hits }: JudgedRanking): number[] {
  return hits.flatMap((hit, at) => (hit ? [at + 1] : [])).map((rank, before) => (before + 1) / rank);
}

/** A relevant item that was not retrieved counts as 0: hits at ranks 1 and 3, of 4, score (1 + 2/3) / 4. */
export function averagePrecision(ranking: JudgedRanking): number {
  return sum(precisionsAtHits(ranking)) / (ranking.relevantCount || 1);
}

export function precisionAt({ hits }: JudgedRanking, k: number): number {
  return hits.slice(0, k).filter(Boolean).length / k;
}

export function recall({ hits, relevantCount }: JudgedRanking): number {
  return hits.filter(Boolean).length / (relevantCount || 1);
}

/** At each of `RECALL_LEVELS`, the best precision at that recall or beyond (Jiang 1998, equation 6.1). */
export function interpolatedPrecision(ranking: JudgedRanking): number[] {
  const precisions = precisionsAtHits(ranking);
  return RECALL_LEVELS.map((level) =>
    Math.max(0, ...precisions.filter((_, before) => (before + 1) / ranking.relevantCount >= level)),
  );
}

/** Normalised discounted cumulative gain, with a gain of 1 for each relevant result. */
export function ndcgAt({ hits, relevantCount }: JudgedRanking, k: number): number {
  const gain = (ranked: boolean[]): number => sum(ranked.map((hit, at) => (hit ? 1 / Math.log2(at + 2) : 0)));
  return gain(hits.slice(0, k)) / (gain(new Array(Math.min(k, relevantCount)).fill(true)) || 1);
}

/** The mean with its 95% percentile-bootstrap interval. The seed is fixed, so a report can be made again. */
export function confidenceInterval(values: readonly number[]): Interval {
  const random = xoroshiro128plus(1998);
  const means = Float64Array.from({ length: RESAMPLES }, () =>
    mean(values.map(() => values[uniformInt(random, 0, values.length - 1)] ?? 0)),
  ).sort();
  return { mean: mean(values), low: means[RESAMPLES * 0.025] ?? 0, high: means[RESAMPLES * 0.975 - 1] ?? 0 };
}
