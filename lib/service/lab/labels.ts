import type { HeadingExplanation, HeadingFeature } from "@/lib/matching/explanation";
import type { WordFeature } from "@/lib/similarity/default-measure";
import type { Measure } from "@/lib/similarity/measures";

export const MEASURE_LABELS: Record<Measure, { name: string; meaning: string }> = {
  default: { name: "Default", meaning: "Taxonomy, glosses and corpus together, from 0 to 1" },
  edge: { name: "Edge counting", meaning: "30 less the links between them" },
  resnik: { name: "Resnik", meaning: "The bits that they share" },
  "jiang-conrath": { name: "Jiang-Conrath", meaning: "30 less the weighted bits that they do not share" },
  dice: { name: "Dice", meaning: "Shared bits over their mean bits, from 0 to 1" },
  jaccard: { name: "Jaccard", meaning: "Shared bits over their joint bits, from 0 to 1" },
};

export const WORD_FEATURE_LABELS: Record<WordFeature, string> = {
  base: "Starting value",
  path: "Short path in the taxonomy",
  dice: "Shared information",
  synonyms: "Listed as synonyms",
  antonyms: "Listed as opposites",
  glossWords: "Definitions share words",
  glossVectors: "Definitions share a topic",
  corpusVectors: "The words appear in like texts",
};

export const HEADING_FEATURE_LABELS: Record<HeadingFeature, string> = {
  textCovered: "The heading covers the phrase",
  headingCovered: "The phrase covers the heading",
  bothCovered: "Each covers the other",
  coreCovered: "The phrase covers the heading's core",
  alignment: "The words align in the taxonomy",
  length: "The heading's length",
  excepted: "The heading excepts what is asked for",
  negated: "The heading names what is not wanted",
  isTitle: "It is the industry's title",
  industryChance: "The industry is likely",
  industryOdds: "The industry is on the shortlist",
  builtInChance: "A built-in term of a likely industry",
  wholesale: "Wholesale, unasked",
  retail: "Retail, unasked",
  notGoods: "Not a goods industry, unasked",
  askedType: "The kind of business asked for",
  isNeed: "It answers one need of several",
};

const DEFAULT_PARTS: Record<keyof HeadingExplanation["default"]["reading"], string> = {
  codes: "Codes",
  heads: "Head words",
  modifiers: "Other words",
  needs: "Needs",
  businessTypes: "Kind of business",
  negated: "Not wanted",
  setAside: "Set aside",
};

const THESIS_PARTS: Record<keyof HeadingExplanation["thesis"]["reading"], string> = {
  coreTerms: "Core terms",
  modifiers: "Modifiers",
  predicates: "Predicates",
  descriptors: "Descriptors",
  constraints: "Constraints",
  industryType: "Industry type",
  corePhrases: "Core phrases",
};

/** The parts of a model's reading that hold something, by name. */
export function readingParts({ reading }: HeadingExplanation[keyof HeadingExplanation]): [string, string[]][] {
  const held = new Map<string, string | string[] | undefined>(Object.entries(reading));
  return Object.entries("heads" in reading ? DEFAULT_PARTS : THESIS_PARTS)
    .map(([part, name]): [string, string[]] => [name, [...new Set([held.get(part) ?? []].flat())]])
    .filter(([, terms]) => terms.length > 0);
}
