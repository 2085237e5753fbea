import type { IndustryType } from "@/lib/catalog/industry-type";
import type { Phrase } from "../query/query-reader";
import type { Evidence } from "./evidence";
import { FIGURE } from "./figures";

/** Enough to lift a taught industry over any that the network prefers. */
const LESSON_BONUS = 14;
const NEGATED_PENALTY = 4;
/** An industry is wholly about a term that makes up this share of its headings' words. */
const CENTRAL_SHARE = 0.1;
const TRADER_BONUS = 3;
const TRADERS: ReadonlySet<IndustryType> = new Set(["wholesale", "retail", "repair", "rental"]);

/** What is added to the network's score of an industry, for cases that its training texts hardly hold. */
export function byRule({ index, figures }: Evidence, phrase: Phrase, number: number): number {
  const type = index.industries[number]?.type ?? "service";
  const cue = phrase.types.get(type) ?? 0;
  const isOtherKindAsked = cue < 1 && [...phrase.types.values()].includes(1);
  let score = isOtherKindAsked ? 0 : LESSON_BONUS * figures.get(number, FIGURE.lessonFit) ** 6;
  // A description that opens by calling the company a trader, and never a maker, is believed.
  if (phrase.isLong && TRADERS.has(type) && cue > 0.6 && !phrase.types.has("manufacturing"))
    score += TRADER_BONUS * cue;
  for (const term of phrase.negated)
    score -= NEGATED_PENALTY * Math.min(1, index.shareOf(term, number) / CENTRAL_SHARE);
  return score;
}
