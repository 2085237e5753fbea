import { loadDictionary } from "@/lib/lexicon/dictionary";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { type SenseEvidence, senseEvidence, senseScore } from "@/lib/similarity/context-senses";
import { TAXONOMY_MEASURES } from "@/lib/similarity/measures";
import { type WindowScores, windowScorer } from "@/lib/similarity/window-senses";
import { markdownTable } from "./markdown";
import { sum } from "./metrics";
import { readSemCor, type SemCorNoun } from "./senses-semcor";
import type { DataFolder } from "./sets";
import { pairedTTest } from "./statistics";

interface Target extends SemCorNoun {
  senses: SenseEvidence[];
  window: WindowScores | undefined;
}

/** Jiang 1998, Table 5.1: the percentage right of polysemous nouns, and of all. */
const PUBLISHED = {
  random: [27.4, 47.7],
  first: [68.8, 77.6],
  edge: [40.4, 57.2],
  resnik: [43.0, 59.0],
  "jiang-conrath": [56.5, 68.7],
  dice: [45.6, 60.9],
  jaccard: [44.8, 60.3],
};

/** The chance of being right when ties are drawn by lot. WordNet's order would bring SemCor's counts back in. */
function credit({ senses, right }: Target, scores: readonly number[]): number {
  const top = Math.max(...scores);
  const chosen = senses.filter((_, at) => top - (scores[at] ?? 0) < 1e-9);
  return chosen.filter(({ concept }) => right.includes(concept)).length / chosen.length;
}

function credits(targets: readonly Target[], score: (sense: SenseEvidence, rank: number) => number): number[] {
  return targets.map((target) => credit(target, target.senses.map(score)));
}

function withoutOwnCounts(targets: readonly Target[]): Target[] {
  const own = new Map<string, number>();
  for (const key of targets.flatMap(({ lemma, right }) => right.map((concept) => `${lemma} ${concept}`))) {
    own.set(key, (own.get(key) ?? 0) + 1);
  }
  return targets.map((target) => ({
    ...target,
    senses: target.senses.map((sense) => ({
      ...sense,
      count: Math.max(0, sense.count - (own.get(`${target.lemma} ${sense.concept}`) ?? 0)),
    })),
  }));
}

/** Jiang 1998, Table 5.1, with its figures in brackets, and the method that also uses frequency. */
export function evaluateSenses(folder: DataFolder): { senses: string } {
  const lexicon = loadLexicon();
  const scoreWindows = windowScorer(lexicon);
  const all = readSemCor(folder).flatMap(({ sentences, nouns }) => {
    const evidence = senseEvidence(lexicon, loadDictionary(), sentences);
    const windows = scoreWindows(nouns.map(({ lemma }) => lemma));
    return nouns.map((noun, at) => ({ ...noun, senses: evidence.get(noun.lemma) ?? [], window: windows[at] }));
  });
  const targets = all.filter(({ senses }) => senses.length > 1);
  const unseen = withoutOwnCounts(targets);

  function row(method: string, scored: number[], published: number[] = []): string[] {
    const right = sum(scored);
    const shares = [right / targets.length, 1 - (targets.length - right) / all.length].map(
      (share, at) => `${(100 * share).toFixed(1)}%${published[at] ? ` (${published[at].toFixed(1)}%)` : ""}`,
    );
    return [method, right.toFixed(0), ...shares];
  }

  const random = credits(targets, () => 0);
  const first = credits(targets, (_, rank) => -rank);
  const commonest = credits(unseen, ({ count }) => count);
  const [better, betterUnseen] = [credits(targets, senseScore), credits(unseen, senseScore)];
  const table = markdownTable(
    ["Method", "Right", `Of ${targets.length} polysemous nouns`, `Of all ${all.length}`],
    [
      row("Random sense", random, PUBLISHED.random),
      ...TAXONOMY_MEASURES.map((measure) =>
        row(
          `Four nearest nouns, ${measure === "jiang-conrath" ? "difference (jiang-conrath)" : measure}`,
          targets.map((target) => credit(target, target.window?.[measure] ?? [])),
          PUBLISHED[measure],
        ),
      ),
      row("Most frequent sense", first, PUBLISHED.first),
      row("Frequency and context", better),
      row("Most frequent sense, these files' counts taken out", commonest),
      row("Frequency and context, these files' counts taken out", betterUnseen),
    ],
  );
  const [p, unseenP] = [pairedTTest(better, first), pairedTTest(betterUnseen, commonest)].map(({ p }) =>
    p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`,
  );
  const test = `Frequency and context against the most frequent sense, by a one-sided paired t-test over nouns: ${p}, and ${unseenP} with the counts taken out.`;
  return { senses: `${table}\n\n${test}` };
}
