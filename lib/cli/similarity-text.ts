import type { HeadingExplanation } from "@/lib/matching/explanation";
import { HEADING_FEATURE_LABELS, MEASURE_LABELS, readingParts } from "@/lib/service/lab/labels";
import type { Comparison, PathStep } from "@/lib/similarity/comparison";
import type { TaggedNoun } from "@/lib/similarity/disambiguation";
import { percent } from "./terminal-text";

function describeSteps(steps: PathStep[], depth: number): string[] {
  return steps.map(({ names, bits }, at) => `${"  ".repeat(depth + at)}${names.join(", ")}  (${bits.toFixed(2)} bits)`);
}

export function describeComparison({ scores, paths }: Comparison): string[] {
  const lines = scores.map(({ measure, score }) => {
    const meaning = score === null ? "Compares only nouns" : MEASURE_LABELS[measure].meaning;
    return `${measure.padEnd(14)}${(score?.toFixed(3) ?? "-").padStart(7)}  ${meaning}`;
  });
  if (!paths) return lines;
  return [
    ...lines,
    "",
    "From the common ancestor to the closest senses:",
    ...describeSteps(paths.shared.slice(-1), 1),
    ...describeSteps(paths.a, 2),
    ...describeSteps(paths.b, 2),
  ];
}

export function describeSenses(nouns: TaggedNoun[]): string[] {
  if (nouns.length === 0) return ["The text has no noun that WordNet knows."];
  return nouns.flatMap(({ word, senses }) =>
    senses
      .filter(({ chosenBy }, at) => at === 0 || chosenBy.length > 0)
      .flatMap(({ number, gloss, share, chosenBy }, at) => [
        ...(at === 0 ? [word] : []),
        `  ${percent(share).padStart(4)}  sense ${number} of ${senses.length}: ${gloss}`,
        ...(senses.length > 1 && chosenBy.length > 0 ? [`        the thesis's choice by ${chosenBy.join(", ")}`] : []),
      ]),
  );
}

function describeModel<Model extends HeadingExplanation[keyof HeadingExplanation]>(
  title: string,
  model: Model,
  grounds: (heading: Model["headings"][number]) => string[],
): string[] {
  return [
    title,
    ...readingParts(model).map(([name, terms]) => `  ${name}: ${terms.join(", ")}`),
    ...(model.headings.length === 0 ? ["  No heading matches."] : []),
    ...model.headings.flatMap((heading) => [
      "",
      `  ${heading.score.toFixed(3)}  SIC ${heading.code}  ${heading.text}`,
      ...grounds(heading).map((line) => `    ${line}`),
    ]),
  ];
}

export function describeHeadings({ default: standard, thesis }: HeadingExplanation): string[] {
  return [
    ...(standard.corrected ? [`The default model reads the spelling as "${standard.corrected}".`, ""] : []),
    ...describeModel("Default model", standard, ({ features }) =>
      features.map(
        ({ name, value, weight }) => `${(value * weight).toFixed(2).padStart(5)}  ${HEADING_FEATURE_LABELS[name]}`,
      ),
    ),
    "",
    ...describeModel("Thesis model", thesis, ({ parts }) =>
      parts.map(({ role, share, similarity, words }) => {
        const pairs = words.map(({ word, nearest }) => `${word} ~ ${nearest}`).join(", ");
        return `${similarity.toFixed(2).padStart(5)} × ${percent(share).padStart(4)}  ${role}: ${pairs}`;
      }),
    ),
  ];
}
