import type { Heading } from "@/lib/catalog/heading";
import { type Engine, fromSource } from "@/lib/matching/engine";
import { dot, type Fitted } from "@/lib/matching/model/fitted";
import { HEADING_FEATURES, type HeadingCandidate } from "@/lib/matching/model/heading-ranker";
import type { JudgedQuery } from "../eval/metrics";
import { Adam } from "./adam";

/** A trade query's candidate headings, from the manual and from the built-in catalogue. */
export interface HeadingExample {
  judged: JudgedQuery;
  isList: boolean;
  manual: HeadingCandidate[];
  builtIn: HeadingCandidate[];
}

/** The trade queries have too few cases of these to fit them. */
const SET_BY_RULE: Partial<Fitted["headings"]> = { excepted: -1, negated: -4, askedType: 3, builtInChance: 1.5 };
const STEPS = 80;
/** The penalty on squared weights, for each query. */
const SHRINKAGE = 0.004;
/** Beside finding the manual's headings, how much it counts to put a right industry first without the manual. */
const FIRST_INDUSTRY = 0.5;

export function headingExamples(queries: readonly JudgedQuery[], withPacks: Engine, builtIn: Engine): HeadingExample[] {
  const read = (engine: Engine, text: string): ReturnType<Engine["parts"]["queries"]["read"]> =>
    engine.parts.queries.read(text);
  return queries.map((judged) => ({
    judged,
    isList: read(withPacks, judged.query).isList,
    manual: withPacks.headingRanker.candidates(read(withPacks, judged.query), fromSource("sic-manual")),
    builtIn: builtIn.headingRanker.candidates(read(builtIn, judged.query), fromSource(undefined)),
  }));
}

/** Adds the gradient of a softmax over the headings, each by its best reading: towards every right one, or any. */
function addGradient(
  gradient: Float32Array,
  weights: Float32Array,
  candidates: readonly HeadingCandidate[],
  target: { isRight(heading: Heading): boolean; wants: "every" | "any"; weight: number },
): void {
  const best = new Map<Heading, { odds: number; features: number[] }>();
  for (const { heading, features } of candidates) {
    const odds = Math.exp(dot(weights, features));
    if (odds > (best.get(heading)?.odds ?? 0)) best.set(heading, { odds, features });
  }
  const rows = [...best].map(([heading, row]) => ({
    ...row,
    wanted: target.isRight(heading) ? (target.wants === "every" ? 1 : row.odds) : 0,
  }));
  const total = rows.reduce((sum, { odds }) => sum + odds, 0);
  const totalWanted = rows.reduce((sum, { wanted }) => sum + wanted, 0);
  for (const { odds, wanted, features } of totalWanted > 0 ? rows : []) {
    const error = target.weight * (odds / total - wanted / totalWanted);
    for (let at = 0; at < features.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (features[at] ?? 0);
  }
}

export function fitHeadings(examples: readonly HeadingExample[]): Fitted["headings"] {
  const weights = new Float32Array(HEADING_FEATURES.length);
  const adam = new Adam(weights);
  const targets = examples.map(({ judged, manual, builtIn }) => {
    const relevant = new Set(
      manual
        .map(({ heading }) => heading)
        .filter(({ code, text }) => judged.relevant.some((each) => each.code === code && each.heading === text)),
    );
    return {
      manual,
      builtIn,
      isRelevant: (heading: Heading): boolean => relevant.has(heading),
      isInCodes: (heading: Heading): boolean => judged.codes.includes(heading.code),
    };
  });
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => 2 * SHRINKAGE * examples.length * weight);
    for (const { manual, builtIn, isRelevant, isInCodes } of targets) {
      addGradient(gradient, weights, manual, { isRight: isRelevant, wants: "every", weight: 1 });
      addGradient(gradient, weights, builtIn, { isRight: isInCodes, wants: "any", weight: FIRST_INDUSTRY });
    }
    adam.step(gradient, 0.2 * (1 - step / STEPS), 0);
    for (const [at, name] of HEADING_FEATURES.entries()) weights[at] = SET_BY_RULE[name] ?? weights[at] ?? 0;
  }
  return Object.fromEntries(HEADING_FEATURES.map((name, at) => [name, weights[at] ?? 0]));
}
