import type { Span } from "./attribute";

/** Stands in for the characters that an earlier rule has read, so that no later one reads them again. */
export const READ = "¦";

/** A pattern for whole words, in any case unless `flags` say otherwise. */
export function words(source: string, flags = "gi"): RegExp {
  return new RegExp(`(?<![a-zA-Z\\dà-ÿ])(?:${source})(?![a-zA-Z\\dà-ÿ])`, flags);
}

/** Tests what starts at an offset. */
export function ahead(source: string): (text: string, at: number) => RegExpExecArray | null {
  const pattern = new RegExp(source, "iy");
  return (text, at) => {
    pattern.lastIndex = at;
    return pattern.exec(text);
  };
}

/** Tests what ends at an offset. Group 1 is the whole of it. */
export function behind(source: string): (text: string, at: number) => RegExpExecArray | null {
  return ahead(`(?<=(${source}))`);
}

/** Every match of a global pattern. `matchAll` would copy the pattern at each call, which costs more than the search. */
export function matches(pattern: RegExp, text: string): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) found.push(match);
  return found;
}

/** A question about the whole text, for a rule to ask at each of its matches. Only the first asking reads the text. */
export function oncePerText(ask: (text: string) => boolean): (text: string) => boolean {
  let last: { text: string; answer: boolean } | undefined;
  return (text) => {
    last = { text, answer: last?.text === text ? last.answer : ask(text) };
    return last.answer;
  };
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** The values of a closed class, each with the pattern of its spellings. */
export class Vocabulary {
  readonly source: string;
  private readonly terms: string[];
  private readonly whole: RegExp;

  /** A term alone, or `term=spellings`, parted by semicolons. */
  constructor(list: string) {
    const entries = list.split(/;\s*/).map((entry) => entry.trim().split(/=(.*)/));
    const spellings = entries.map(([term, others]) => others ?? term);
    this.terms = entries.map(([term = ""]) => term);
    this.source = `(?:${spellings.join("|")})`;
    this.whole = new RegExp(`^(?:${spellings.map((each) => `(${each})`).join("|")})$`, "i");
  }

  termOf(written: string): string {
    const match = this.whole.exec(written);
    return (match && this.terms[match.indexOf(written, 1) - 1]) ?? written.toLowerCase();
  }
}
