import { NO_REFERENCE_DATA } from "@/lib/catalog/heading";
import type { Fitted } from "@/lib/matching/model/fitted";
import { assembleParts, loadBuiltIn, withSynonyms } from "@/lib/matching/model/matcher-parts";
import { suggestSynonyms } from "@/lib/related-words/suggestions";
import { catalogueTexts, learnTradeWords } from "@/lib/related-words/trade-model";
import type { TrainingSet } from "../fit/training-sets";
import { classifyAll, isFirstRight } from "./classification";
import { heldOutEngines } from "./folds";
import { markdownTable, withInterval } from "./markdown";
import { mean } from "./metrics";
import type { DataFolder } from "./sets";

/** What classification would gain if every suggested synonym entered the ranking unasked. */
export function evaluateLearnedWords(
  folder: DataFolder,
  sets: readonly TrainingSet[],
  fits: readonly Fitted[],
): string {
  const listed = folder
    .rows("companies/companies.csv")
    .flatMap(({ description, products }) => [description, products?.replaceAll(";", ",")]);
  const model = learnTradeWords([...catalogueTexts(NO_REFERENCE_DATA), ...new Set(listed.map((text) => text ?? ""))]);
  const pairs = suggestSynonyms(model, loadBuiltIn().terms).map(({ word, neighbour }) => [word, neighbour]);
  const [without, all] = [[], pairs].map((synonyms) =>
    heldOutEngines(assembleParts(NO_REFERENCE_DATA, [], withSynonyms(loadBuiltIn(), synonyms)), fits),
  );
  const rows = sets.map(({ name, texts }) => {
    const [before = [], after = []] = [without, all].map((engines) =>
      engines ? classifyAll(engines, texts).map(isFirstRight) : [],
    );
    return [
      name,
      mean(before).toFixed(3),
      mean(after).toFixed(3),
      withInterval(after.map((mark, at) => mark - (before[at] ?? 0))),
    ];
  });
  return markdownTable(["Top-1, built-in catalogue", "Without", `With ${pairs.length} learned pairs`, "Gain"], rows);
}
