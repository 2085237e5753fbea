import type { SaveOutcome } from "@/lib/directory/save";
import type { Filing } from "@/lib/matching/filing";
import { isOfKind, type RowKind, type RowResult } from "./results";

/**
 * Rows by kind. Then companies: by the origin of their primary industry, those whose city or ZIP code was found, and
 * those that wait for review.
 */
export type Counts = Record<"rows" | RowKind | Filing["origin"] | "unfiled" | "placed" | "toReview", number>;

export const NO_COUNTS: Counts = {
  rows: 0,
  created: 0,
  updated: 0,
  unchanged: 0,
  duplicate: 0,
  refused: 0,
  flagged: 0,
  given: 0,
  crosswalk: 0,
  classifier: 0,
  admin: 0,
  unfiled: 0,
  placed: 0,
  toReview: 0,
};

export function withBatch(before: Counts, results: RowResult[], outcomes: SaveOutcome[]): Counts {
  const counts = { ...before, rows: before.rows + results.length };
  for (const result of results) {
    counts[result.status]++;
    if (isOfKind(result, "flagged")) counts.flagged++;
  }
  for (const { outcome, industries, isPlaced, doubts } of outcomes) {
    if (outcome === "duplicate") continue;
    counts[industries[0]?.origin ?? "unfiled"]++;
    if (isPlaced) counts.placed++;
    if (doubts.length > 0) counts.toReview++;
  }
  return counts;
}
