import { readFileSync } from "node:fs";
import { loadCatalog } from "@/lib/catalog/catalog";
import type { CodedText, ReferenceData } from "@/lib/catalog/heading";
import { CorpusModel } from "@/lib/corpus/model";
import { loadModel } from "@/lib/corpus/model-file";
import { packagePath } from "@/lib/paths";

/** Small enough for every web process to hold. */
const LEARNING = { dimensions: 96, iterations: 3 };

/** A heading is too short to be a context, so those of one code make one list. */
function lists(headings: readonly CodedText[]): string[] {
  const byCode = new Map<string, string[]>();
  for (const { code, text } of headings) if (!byCode.get(code)?.push(text)) byCode.set(code, [text]);
  return [...byCode.values()].map((texts) => texts.join(", "));
}

export function catalogueTexts({ manualHeadings, naicsIndex }: ReferenceData): string[] {
  const builtIn = loadCatalog().sic.industries.map(({ terms }) => terms.join(", "));
  return [...builtIn, ...lists(manualHeadings), ...lists(naicsIndex)];
}

export function learnTradeWords(texts: readonly string[]): CorpusModel {
  return CorpusModel.learn(texts, LEARNING);
}

/** Of the built-in catalogue alone. It serves until the directory has learned its own. */
export function builtInModel(): CorpusModel {
  return loadModel(readFileSync(packagePath("build/trade-words.bin")));
}
