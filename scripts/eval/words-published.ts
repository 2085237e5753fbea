import type { TaxonomyMeasure } from "@/lib/similarity/measures";

// The figures of Jiang 1998, chapter 4, which used WordNet 1.5.

/** Tables 4.5 and 4.7: Pearson's r on 30 pairs, and on 29. */
export const CORRELATIONS: Record<TaxonomyMeasure, [number, number]> = {
  edge: [0.6004, 0.6042],
  resnik: [0.7941, 0.8191],
  "jiang-conrath": [0.8282, 0.8654],
  dice: [0.8177, 0.8505],
  jaccard: [0.8074, 0.843],
};

export const DENSITY_FACTORS: readonly number[] = [1, 0.5, 0.3, 0.2];

/** Table 4.6: a depth factor, and r at each of `DENSITY_FACTORS`. */
export const FACTOR_GRID: [number, number[]][] = [
  [2, [0.79844, 0.81104, 0.81153, 0.80658]],
  [1, [0.80503, 0.82255, 0.82625, 0.82266]],
  [0.5, [0.80874, 0.82397, 0.82817, 0.82509]],
  [0, [0.81127, 0.82284, 0.82737, 0.82411]],
  [-1, [0.81435, 0.81598, 0.81818, 0.81349]],
  [-2, [0.81315, 0.80228, 0.80118, 0.79492]],
];

/** Table 4.4: a pair's scores in the order of `TAXONOMY_MEASURES`. */
export const PAIR_SCORES: Record<string, number[]> = {
  "car automobile": [30, 10.358, 30, 1, 1],
  "gem jewel": [30, 17.034, 30, 1, 1],
  "journey voyage": [29, 10.374, 27.497, 0.836, 0.718],
  "boy lad": [29, 9.494, 25.839, 0.766, 0.62],
  "coast shore": [29, 12.223, 28.702, 0.966, 0.933],
  "asylum madhouse": [29, 15.492, 28.138, 0.984, 0.968],
  "magician wizard": [30, 14.186, 30, 1, 1],
  "midday noon": [30, 13.558, 30, 1, 1],
  "furnace stove": [23, 3.527, 17.792, 0.214, 0.12],
  "food fruit": [24, 2.795, 23.775, 0.324, 0.193],
  "bird cock": [29, 9.122, 26.303, 0.749, 0.598],
  "bird crane": [27, 9.122, 24.452, 0.652, 0.484],
  "tool implement": [29, 8.84, 29.311, 0.923, 0.857],
  "brother monk": [25, 2.781, 19.969, 0.212, 0.119],
  "crane implement": [26, 4.911, 19.579, 0.368, 0.225],
  "lad brother": [26, 2.781, 20.326, 0.246, 0.14],
  "journey car": [0, 0, 17.649, 0, 0],
  "monk oracle": [23, 2.781, 18.611, 0.187, 0.103],
  "cemetery woodland": [0, 0, 10.672, 0, 0],
  "food rooster": [18, 1.03, 17.657, 0.092, 0.048],
  "coast hill": [26, 8.917, 25.461, 0.73, 0.575],
  "forest graveyard": [0, 0, 14.52, 0, 0],
  "shore woodland": [25, 2.795, 16.836, 0.192, 0.106],
  "monk slave": [26, 2.781, 20.887, 0.205, 0.114],
  "coast forest": [24, 2.795, 15.538, 0.187, 0.103],
  "lad wizard": [26, 2.781, 20.717, 0.23, 0.13],
  "chord smile": [20, 4.452, 17.535, 0.33, 0.198],
  "glass magician": [22, 1.03, 17.098, 0.079, 0.041],
  "noon string": [0, 0, 12.987, 0, 0],
  "rooster voyage": [0, 0, 12.506, 0, 0],
};
