import { openDatabase } from "@/lib/db/database";
import { EidError } from "@/lib/errors";
import type { Engine } from "@/lib/matching/engine";
import { type Classification, classifyRequestSchema, type Suggestion } from "@/lib/matching/requests";
import { loadEngine } from "@/lib/service/load-engine";
import { readSettings } from "@/lib/settings";
import { parseParameters } from "@/lib/text/parameters";
import { classifyFile } from "./classify-file";
import { openColumn } from "./classify-input";
import { percent, plain } from "./terminal-text";

export interface ClassifyOptions {
  limit?: string;
  json?: boolean;
  file?: string;
  column?: string;
  output?: string;
}

const NAICS_SHOWN = 3;

const DECISIONS: Record<Classification["decision"], string> = {
  accept: "The first suggestion is sure enough to file unseen.",
  review: "A person should choose among these.",
  none: "No industry fits. Say what is made, sold or done.",
};

function describeSuggestion({ code, title, confidence, naics, evidence, secondary }: Suggestion): string[] {
  return [
    `SIC ${code}  ${title}  ${percent(confidence)}${secondary ? "  (secondary industry)" : ""}`,
    ...naics.slice(0, NAICS_SHOWN).map((equivalent) => `  NAICS ${equivalent.code}  ${equivalent.title}`),
    ...(naics.length > NAICS_SHOWN ? [`  and ${naics.length - NAICS_SHOWN} more NAICS; --json lists them`] : []),
    ...(evidence.length > 0 ? [`  Matched: ${evidence.map(({ heading }) => `"${heading}"`).join(", ")}`] : []),
    "",
  ];
}

function describe({ suggestions, goods, decision, corrected }: Classification): string[] {
  return [
    ...(corrected ? [`Spelling read as "${corrected}".`, ""] : []),
    ...suggestions.flatMap(describeSuggestion),
    ...(goods.length > 0 ? ["Goods codes:", ...goods.map(({ code, title }) => `  HS ${code}  ${title}`), ""] : []),
    `Decision: ${decision}. ${DECISIONS[decision]}`,
  ];
}

export async function storedEngine(): Promise<Engine> {
  const database = await openDatabase(readSettings());
  return loadEngine(database.prisma).finally(() => database.close());
}

/** `eid classify TEXT...` and `eid classify --file FILE --column NAME` */
export async function classifyCommand(words: string[], options: ClassifyOptions): Promise<void> {
  const { limit, json, file, column, output } = options;
  const request = parseParameters(classifyRequestSchema, { text: words.join(" "), limit });
  if (file && column && !request.text) {
    return classifyFile(await openColumn(file, column), await storedEngine(), output);
  }
  if (!request.text || [file, column, output].some((option) => option !== undefined)) {
    throw new EidError("invalid_request", "Give either a text to classify, or both --file FILE and --column NAME.");
  }
  const answer = (await storedEngine()).classify(request);
  console.log(json ? JSON.stringify(answer, null, 2) : describe(answer).map(plain).join("\n"));
}
