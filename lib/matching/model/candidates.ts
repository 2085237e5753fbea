import { INDUSTRY_TYPES } from "@/lib/catalog/industry-type";
import type { Industry } from "@/lib/catalog/sic-tree";
import type { Phrase } from "../query/query-reader";
import type { Evidence } from "./evidence";
import { FIGURE, FIGURE_COUNT } from "./figures";

/** The industries worth weighing for a text, each with the network's inputs. */
export interface Candidates {
  /** Positions in the catalogue's list of industries. */
  industries: number[];
  /** `INPUTS` numbers for each. */
  inputs: Float32Array;
  /** From 0 for a product to 1 for an account of a company. */
  corporate: number;
}

const SHORTLIST = 24;
const SCREENING = [
  FIGURE.cosine,
  FIGURE.wordShare,
  FIGURE.saturated,
  FIGURE.fit,
  FIGURE.containedEarly,
  FIGURE.closingShare,
];
/** Lessons are the operator's own, so no training text has one; they are applied by rule. */
const FITTED = FIGURE_COUNT - 1;
/** These are also pooled over an industry's neighbours in its group and its major group. */
const POOLED = [FIGURE.wordShare, FIGURE.cosine];
const OTHER_INPUTS = 13;

export const INPUTS: number = 2 * FITTED + 2 * POOLED.length + INDUSTRY_TYPES.length + OTHER_INPUTS;

/** A figure summed over the other industries whose codes begin alike, which stand next to each other. */
function amongNeighbours(evidence: Evidence, industry: number, lastDigits: 10 | 100, figure: number): number {
  const { codes } = evidence.index;
  const first = (codes[industry] ?? 0) - ((codes[industry] ?? 0) % lastDigits);
  let start = industry;
  while (start > 0 && (codes[start - 1] ?? 0) >= first) start--;
  let sum = 0;
  let end = start;
  for (; end < codes.length && (codes[end] ?? 0) < first + lastDigits; end++) {
    if (end !== industry) sum += evidence.figures.get(end, figure);
  }
  return sum / Math.sqrt(end - start);
}

function standing(evidence: Evidence, phrase: Phrase, number: number, industry: Industry): number[] {
  const cue = phrase.types.get(industry.type) ?? 0;
  const strongestCue = phrase.types.size === 0 ? 0 : Math.max(...phrase.types.values());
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
    // A phrase that ends in a plural and has no pause is in natural order, unlike a line of a parts list.
    !phrase.isLong && /s$/i.test(phrase.words.at(-1)?.surface ?? "") ? 1 : 0,
    !phrase.isLong && phrase.setAside.length === 0 && phrase.words.at(-1)?.position === phrase.words.length - 1 ? 1 : 0,
    evidence.figures.get(number, FIGURE.officialFit) > 0 ? 1 : 0,
  ];
}

/** Shortlists industries by the evidence gathered for the phrase, and describes each to the network. */
export function candidatesFor(evidence: Evidence, phrase: Phrase): Candidates {
  const { figures } = evidence;
  const boost = (number: number): number =>
    evidence.typeBoost(phrase, number) + 10 * figures.get(number, FIGURE.lessonFit) ** 4;
  const industries = figures.leaders(evidence.visited, SCREENING, SHORTLIST, boost);
  const most = new Float32Array(FITTED).fill(1e-3);
  for (const number of industries) {
    for (let figure = 0; figure < FITTED; figure++)
      most[figure] = Math.max(most[figure] ?? 0, figures.get(number, figure));
  }
  const scales = most.map((value) => 1 / Math.log1p(value));
  const inputs = new Float32Array(industries.length * INPUTS);
  let cell = 0;
  for (const number of industries) {
    const industry = evidence.index.industries[number];
    if (!industry) continue;
    for (let figure = 0; figure < FITTED; figure++) {
      const value = Math.log(1 + figures.get(number, figure));
      inputs[cell++] = 2 * value;
      inputs[cell++] = value * (scales[figure] ?? 1);
    }
    for (const figure of POOLED) {
      inputs[cell++] = Math.log(1 + amongNeighbours(evidence, number, 10, figure)) * (scales[figure] ?? 1);
      inputs[cell++] = Math.log(1 + amongNeighbours(evidence, number, 100, figure)) * (scales[figure] ?? 1);
    }
    inputs[cell + INDUSTRY_TYPES.indexOf(industry.type)] = 1;
    inputs.set(standing(evidence, phrase, number, industry), cell + INDUSTRY_TYPES.length);
    cell += INDUSTRY_TYPES.length + OTHER_INPUTS;
  }
  return { industries, inputs, corporate: phrase.corporate };
}
