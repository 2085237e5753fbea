import { MEASURES, type Measure, TAXONOMY_MEASURES } from "@/lib/similarity/measures";
import { WordSimilarity } from "@/lib/similarity/word-similarity";
import { type RatedPair, trainingPairs } from "../fit/fit-words";
import { markdownTable } from "./markdown";
import type { DataFolder } from "./sets";
import { pearson, spearman } from "./words-correlation";
import { CORRELATIONS, DENSITY_FACTORS, FACTOR_GRID, PAIR_SCORES } from "./words-published";

const TIMED_PAIRS = 1_000_000;

function readPairs(folder: DataFolder, name: string): RatedPair[] {
  return folder
    .rows(`eval/words/${name}.csv`)
    .filter(({ pos = "N" }) => pos === "N")
    .map(({ word1 = "", word2 = "", score }) => ({ a: word1, b: word2, rating: Number(score) }));
}

function keyOf({ a, b }: RatedPair): string {
  return [a, b].sort().join(" ");
}

function agreement(similarity: WordSimilarity, pairs: RatedPair[], measure: Measure, correlate = pearson): string {
  const scores = pairs.map(({ a, b }) => similarity.score(a, b, measure));
  const ratings = pairs.map(({ rating }) => rating);
  return correlate(scores, ratings).toFixed(3);
}

function beside(ours: string, published: number | undefined, digits = 3): string {
  return published === undefined ? ours : `${ours} (${published.toFixed(digits)})`;
}

/** Jiang 1998, Table 4.4. */
function pairTable(similarity: WordSimilarity, pairs: RatedPair[]): string {
  const rows = pairs.map(({ a, b, rating }) => {
    const published = PAIR_SCORES[`${a} ${b}`] ?? PAIR_SCORES[`${b} ${a}`];
    const scores = TAXONOMY_MEASURES.map((measure, at) => {
      const digits = measure === "edge" ? 0 : 2;
      return beside(similarity.score(a, b, measure).toFixed(digits), published?.[at], digits);
    });
    return [`${a}, ${b}`, rating.toFixed(2), ...scores, similarity.score(a, b).toFixed(2)];
  });
  return markdownTable(["Pair", "People", ...TAXONOMY_MEASURES, "default"], rows);
}

/** Jiang 1998, Table 4.6. */
function factorTable(pairs: RatedPair[]): string {
  const rows = FACTOR_GRID.map(([depth, published]) => [
    `α = ${depth}`,
    ...DENSITY_FACTORS.map((density, at) =>
      beside(agreement(new WordSimilarity({ factors: { depth, density } }), pairs, "jiang-conrath"), published[at]),
    ),
  ]);
  return markdownTable(["Depth factor", ...DENSITY_FACTORS.map((density) => `β = ${density}`)], rows);
}

/** Distinct pairs of the words for each second of processor time, counting the time to prepare each word once. */
function pairsPerSecond(words: readonly string[], measure: Measure): number {
  const similarity = new WordSimilarity();
  const firsts = words.slice(0, Math.ceil(TIMED_PAIRS / words.length));
  const start = process.cpuUsage();
  for (const a of firsts) for (const b of words) similarity.score(a, b, measure);
  const { user, system } = process.cpuUsage(start);
  return (1e6 * firsts.length * words.length) / (user + system);
}

/**
 * The word measures against people's ratings, with the thesis's figure in brackets: `wordMeasures` holds its Tables
 * 4.5 and 4.7, `wordPairs` Table 4.4 and `wordFactors` Table 4.6.
 */
export function evaluateWords(folder: DataFolder): Record<"wordMeasures" | "wordPairs" | "wordFactors", string> {
  const [millerCharles = [], rg = [], simLex = []] = ["mc30", "rg65", "simlex999"].map((name) =>
    readPairs(folder, name),
  );
  const fitted = new Set(trainingPairs().map(keyOf));
  const leaked = [...millerCharles, ...rg, ...simLex].map(keyOf).filter((key) => fitted.has(key));
  if (leaked.length > 0) throw new Error(`The default measure is fitted on pairs that score it: ${leaked.join("; ")}.`);

  const similarity = new WordSimilarity();
  const withoutFurnace = millerCharles.filter((pair) => keyOf(pair) !== "furnace stove");
  const words = [...new Set([...simLex, ...rg].flatMap(({ a, b }) => [a, b]))];
  const rows = MEASURES.map((measure) => {
    const published = measure === "default" ? [] : CORRELATIONS[measure];
    return [
      measure,
      beside(agreement(similarity, millerCharles, measure), published[0]),
      beside(agreement(similarity, withoutFurnace, measure), published[1]),
      agreement(similarity, rg, measure, spearman),
      agreement(similarity, simLex, measure, spearman),
      pairsPerSecond(words, measure).toLocaleString("en", { maximumSignificantDigits: 2 }),
    ];
  });
  const header = ["Miller-Charles, r", "Without furnace-stove, r", "RG-65, ρ", "SimLex nouns, ρ", "Pairs a second"];
  return {
    wordMeasures: markdownTable(["Measure", ...header], rows),
    wordPairs: pairTable(similarity, millerCharles),
    wordFactors: factorTable(millerCharles),
  };
}
