import type { Lexicon } from "@/lib/lexicon/lexicon";
import { words } from "@/lib/text/tokens";
import { parsePhrase } from "../thesis/parser";

/** These part one need from the next beyond doubt. */
const SEPARATOR = /[;|\n•]|\s[-–—+]+\s/;
/** In `pumps and parts`, the second is no need of its own. */
const APPENDAGE =
  /^\W*(?:(?:and|related|spare|replacement|other)\s+)*(?:parts?|accessories|supplies|equipment|components|products|services?|etc)\W*$/i;

function isListOfThings(lexicon: Lexicon, items: string[]): boolean {
  const isThing = (item: string): boolean => {
    const last = words(item).at(-1) ?? "";
    return lexicon.lemmas(last, "noun").length > 0 && !lexicon.has(last, "adjective");
  };
  return items.length > 2 && items.every(isThing) && !/\b(and|or)\b/i.test(items.join());
}

function conjoined(lexicon: Lexicon, text: string): string[] {
  const items = text.split(",");
  if (isListOfThings(lexicon, items)) return items;
  if (!/\b(and|or)\b|[&/]/i.test(text)) return [text];
  const { corePhrases, descriptors } = parsePhrase(lexicon, text);
  if (corePhrases.length < 2) return [text];
  return corePhrases.filter((phrase) => !APPENDAGE.test(phrase)).map((phrase) => [phrase, ...descriptors].join(", "));
}

/**
 * The separate things that a text asks for, without the words set aside. `isCertain` tells `coal; plywood` from
 * `heating and air conditioning`, which may as well be one thing.
 */
export function splitNeeds(
  lexicon: Lexicon,
  text: string,
  setAside: readonly string[],
): { needs: string[]; isCertain: boolean } {
  const kept = text.replace(/[\p{L}\p{N}][\p{L}\p{N}%]*(?:[./]\d+%?)*/gu, (word) =>
    word.split("/").every((part) => setAside.includes(part)) ? "" : word,
  );
  const parts = kept.split(SEPARATOR).filter((part) => /\p{L}/u.test(part) && !APPENDAGE.test(part));
  const needs = parts.flatMap((part) => conjoined(lexicon, part)).filter((need) => !APPENDAGE.test(need));
  return { needs: needs.map((need) => need.replace(/\s+/g, " ").trim()), isCertain: parts.length > 1 };
}
