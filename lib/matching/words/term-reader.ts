import { z } from "zod";
import { baseForm } from "@/lib/lexicon/base-form";
import type { Lexicon } from "@/lib/lexicon/lexicon";
import { boundedMemo } from "@/lib/text/bounded-memo";
import { readDataFile } from "@/lib/text/data-file";
import { isFunctionWord } from "@/lib/text/function-words";
import { fold, wordsAndPauses } from "@/lib/text/tokens";

/** Stands between terms that are not neighbours: for punctuation, or for a function word. */
export const PAUSE = "";

const LONGEST_WORD = 64;

export function readAbbreviations(): Map<string, string> {
  return new Map(Object.entries(readDataFile("words/abbreviations.yaml", z.record(z.string(), z.string()))));
}

/** Turns text into terms, the same way for headings, listings and queries: folded, spelled out, singular. */
export class TermReader {
  readonly lexicon: Lexicon;
  private readonly termsOfShortWord: (word: string) => readonly string[];

  constructor(lexicon: Lexicon, abbreviations: ReadonlyMap<string, string>) {
    const termOf = (word: string): string => (isFunctionWord(word) ? PAUSE : baseForm(lexicon, word));
    this.lexicon = lexicon;
    this.termsOfShortWord = boundedMemo(300_000, (word) => {
      const folded = fold(word);
      return abbreviations.get(folded)?.split(" ").map(termOf) ?? [termOf(folded)];
    });
  }

  /** One word's terms: several for an abbreviation, a pause for a function word. */
  termsOfWord(word: string): readonly string[] {
    return this.termsOfShortWord(word.slice(0, LONGEST_WORD));
  }

  /** A text's terms, with single pauses between them and none at either end. */
  read(text: string): string[] {
    const terms: string[] = [];
    for (const word of wordsAndPauses(text)) {
      for (const term of this.termsOfWord(word)) if (term !== PAUSE || terms.at(-1)) terms.push(term);
    }
    if (terms.at(-1) === PAUSE) terms.pop();
    return terms;
  }
}
