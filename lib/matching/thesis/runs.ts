/** How the similarities of two lists of terms become one (Jiang 1998, Table 6.5): the query's rule, then the heading's. */
export type Combination = "average-average" | "average-best" | "best-average" | "best-best";

/** How the parts of a query are weighed against each other (Jiang 1998, 6.6.2). */
export type Weighting = "light-head" | "heavy-head" | "equal" | "heading-information" | "semcor-information";

export interface RunOptions {
  /** More than one makes a fusion, in which each counts equally. */
  combinations: readonly Combination[];
  weighting: Weighting;
  /** Unparsed, a whole query or heading is one part, and there is no head noun (6.6.3). */
  parsed: boolean;
}

const RUN_3: RunOptions = { combinations: ["average-best"], weighting: "semcor-information", parsed: true };

/** The runs of chapter 6 by number. Run 1 is the `VectorMatcher`. */
export const RUNS = {
  2: { ...RUN_3, combinations: ["average-average"] },
  3: RUN_3,
  4: { ...RUN_3, combinations: ["best-average"] },
  5: { ...RUN_3, combinations: ["best-best"] },
  6: { ...RUN_3, combinations: ["average-best", "best-average"] },
  7: { ...RUN_3, combinations: ["average-average", "average-best"] },
  8: { ...RUN_3, weighting: "light-head" },
  9: { ...RUN_3, weighting: "heavy-head" },
  10: { ...RUN_3, weighting: "equal" },
  11: { ...RUN_3, weighting: "heading-information" },
  12: { ...RUN_3, parsed: false, combinations: ["average-average"] },
  13: { ...RUN_3, parsed: false },
  14: { ...RUN_3, parsed: false, combinations: ["best-average"] },
  15: { ...RUN_3, parsed: false, combinations: ["average-best", "best-average"] },
} as const satisfies Record<number, RunOptions>;
