import type { Lexicon } from "@/lib/lexicon/lexicon";
import { words } from "@/lib/text/tokens";
import { parsePhrase } from "../thesis/parser";

/** These part one need from the next beyond doubt. */
const SEPARATOR = /[;|\n•]|\s[-–—+]+\s/;

function isListOfThings(lexicon: Lexicon, items: string[]): boolean {
  const isThing = (item: string): boolean => {
    const last = words(item).at(-1) ?? "";
    return lexicon.lemmas(last, "noun").length > 0 && !lexicon.has(last, "adjective");
  };
  return items.length > 2 && items.every(isThing) && !/^\s*(and|or)\s/i.test(items.at(-1) ?? "");
}

function conjoined(lexicon: Lexicon, text: string): string[] {
  const items = text.split(",");
  if (isListOfThings(lexicon, items)) return items;
  if (!/\b(and|or)\b|[&/]/i.test(text)) return [text];
  const { corePhrases } = parsePhrase(lexicon, text.replace(/\d+\/\d+/g, " "));
  return corePhrases.length > 1 ? corePhrases : [text];
}

/**
 * The separate things that a text asks for. `isCertain` tells `coal; plywood` from `heating and air conditioning`,
 * which may as well be one thing.
 */
export function splitNeeds(lexicon: Lexicon, text: string): { needs: string[]; isCertain: boolean } {
  const parts = text.split(SEPARATOR).filter((part) => /\p{L}/u.test(part));
  return {
    needs: parts.flatMap((part) => conjoined(lexicon, part)).map((need) => need.trim()),
    isCertain: parts.length > 1,
  };
}
