/** Two objects' content under any measure I: I(A), I(B), and the commonality I(A ∩ B) (Jiang 1998, equation 3.3). */
export interface Contents {
  a: number;
  b: number;
  commonality: number;
}

/** The contents of two sets of features, where each feature holds `contentOf` it: by default 1. */
export function featureContents<Feature>(
  a: ReadonlySet<Feature>,
  b: ReadonlySet<Feature>,
  contentOf: (feature: Feature) => number = () => 1,
): Contents {
  const total = (features: Feature[]): number => features.reduce((sum, feature) => sum + contentOf(feature), 0);
  return { a: total([...a]), b: total([...b]), commonality: total([...a].filter((feature) => b.has(feature))) };
}

/** What is not shared (Jiang 1998, equation 3.6). Contents of 10 and 14 that share 9 differ by 6. */
export function contentDifference({ a, b, commonality }: Contents): number {
  return a + b - 2 * commonality;
}

/** Jiang 1998, equation 3.10: 2 × 9 / (10 + 14) = 0.75. Two objects without content do not differ, and score 1. */
export function contentDice({ a, b, commonality }: Contents): number {
  return a + b === 0 ? 1 : (2 * commonality) / (a + b);
}

/** Jiang 1998, equation 3.14: 9 / (10 + 14 − 9) = 0.6. */
export function contentJaccard({ a, b, commonality }: Contents): number {
  return a + b === 0 ? 1 : commonality / (a + b - commonality);
}
