import { INDUSTRY_TYPES } from "@/lib/catalog/industry-type";
import type { Industry } from "@/lib/catalog/sic-tree";
import type { Phrase } from "../query/query-reader";
import { type Evidence, FIGURE, FIGURES } from "./evidence";

/** The industries worth weighing for a text, each with the network's inputs. */
export interface Candidates {
  /** Positions in the catalogue's list of industries. */
  industries: number[];
  /** `INPUTS` numbers for each. */
  inputs: Float32Array;
  /** From 0 for a product to 1 for an account of a company. */
  corporate: number;
}

const SHORTLIST = 30;
const SCREENING = [
  FIGURE.cosine,
  FIGURE.wordShare,
  FIGURE.saturated,
  FIGURE.fit,
  FIGURE.containedEarly,
  FIGURE.closingShare,
];
/** Lessons are the operator's own, so no training text has one; they are applied by rule. */
const FITTED = FIGURES.length - 1;
const POOLED = [FIGURE.wordShare, FIGURE.cosine, FIGURE.manyContained];
const OTHER_INPUTS = 11;

export const INPUTS: number = 2 * FITTED + 2 * POOLED.length + INDUSTRY_TYPES.length + OTHER_INPUTS;

function screen(evidence: Evidence, phrase: Phrase): number[] {
  const { industries } = evidence.index;
  const scores = new Float32Array(industries.length);
  for (const figure of SCREENING) {
    let most = 0;
    for (let at = 0; at < scores.length; at++) most = Math.max(most, evidence.figure(at, figure));
    for (let at = 0; most > 0 && at < scores.length; at++)
      scores[at] = (scores[at] ?? 0) + evidence.figure(at, figure) / most;
  }
  industries.forEach(({ type }, at) => {
    const cue = phrase.isLong ? 0 : (phrase.types.get(type) ?? 0);
    scores[at] = (scores[at] ?? 0) * (1 + cue) + 10 * evidence.figure(at, FIGURE.lessonFit) ** 4;
  });
  const least = Math.max(scores.toSorted().at(-SHORTLIST) ?? 0, 1e-6);
  const chosen: number[] = [];
  scores.forEach((score, at) => {
    if (score >= least) chosen.push(at);
  });
  return chosen.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, SHORTLIST);
}

/** A figure's mean over the other industries whose codes begin alike; those stand next to each other. */
function neighbourMean(evidence: Evidence, industry: number, digits: number, figure: number): number {
  const { industries } = evidence.index;
  const prefix = industries[industry]?.code.slice(0, digits) ?? "";
  let [sum, count] = [0, 1];
  for (const step of [-1, 1]) {
    for (let at = industry + step; industries[at]?.code.startsWith(prefix); at += step) {
      sum += evidence.figure(at, figure);
      count++;
    }
  }
  return sum / Math.sqrt(count);
}

function standing(evidence: Evidence, phrase: Phrase, number: number, industry: Industry): number[] {
  const cue = phrase.types.get(industry.type) ?? 0;
  const strongestCue = Math.max(0, ...phrase.types.values());
  return [
    phrase.isLong ? 0 : cue,
    phrase.isLong ? 0 : strongestCue - cue,
    phrase.isLong ? cue : 0,
    phrase.isLong ? strongestCue - cue : 0,
    Math.log(industry.terms.length / 25),
    Math.log(industry.naics.length + 1) - 1,
    industry.code.endsWith("9") ? 1 : 0,
    Math.log1p(phrase.words.length) / 3,
    phrase.corporate,
    evidence.known,
    evidence.figure(number, FIGURE.officialFit) > 0 ? 1 : 0,
  ];
}

/** Shortlists industries by the evidence gathered for the phrase, and describes each to the network. */
export function candidatesFor(evidence: Evidence, phrase: Phrase): Candidates {
  const industries = screen(evidence, phrase);
  const squashed = (number: number, figure: number): number => Math.log1p(evidence.figure(number, figure));
  const most = Array.from({ length: FITTED }, (_, figure) =>
    Math.max(1e-3, ...industries.map((number) => squashed(number, figure))),
  );
  const inputs = new Float32Array(industries.length * INPUTS);
  let cell = 0;
  for (const number of industries) {
    const industry = evidence.index.industries[number];
    if (!industry) continue;
    for (let figure = 0; figure < FITTED; figure++) {
      const value = squashed(number, figure);
      inputs[cell++] = 2 * value;
      inputs[cell++] = value / (most[figure] ?? 1);
    }
    for (const figure of POOLED) {
      for (const digits of [2, 3])
        inputs[cell++] = Math.log1p(neighbourMean(evidence, number, digits, figure)) / (most[figure] ?? 1);
    }
    for (const type of INDUSTRY_TYPES) inputs[cell++] = type === industry.type ? 1 : 0;
    for (const value of standing(evidence, phrase, number, industry)) inputs[cell++] = value;
  }
  return { industries, inputs, corporate: phrase.corporate };
}
