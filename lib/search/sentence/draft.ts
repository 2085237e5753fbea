import type { SearchFields } from "../query";

/** Stands for each character that has gone into a field or fallen away. */
export const TAKEN = "\uE000";
/** Stands for each character of a quoted phrase or an exclusion. */
const KEPT = "\uE001";

/** A quote straight after a digit opens nothing: it is inches. */
const VERBATIM = /(?<!\d)["“][^"“”]*["”]|(?<!\S)-\p{L}[^\s,;]*/gu;

/** These only tied what was taken to the rest of the sentence. */
const TIES = new Set("with and that which who having has have is are be been from by based located".split(" "));
const ARTICLES = new Set(["a", "an", "the"]);
const PUNCTUATION = /^[\s,;:.?!()–—-]+$/;

/** A piece of the text without the punctuation and ties at its sides that touch something taken. */
function trimmed(piece: string, followsTaken: boolean, precedesTaken: boolean): string {
  const parts = piece.split(/(\s+|[,;:?!]|\.(?=\s|$))/).filter(Boolean);
  const isLoose = (part: string | undefined): boolean => PUNCTUATION.test(part ?? "") && part !== ")";
  let [start, end] = [0, parts.length];
  while (precedesTaken && end > 0) {
    const part = parts[end - 1] ?? "";
    const isArticle = ARTICLES.has(part.toLowerCase()) && (end < 3 || TIES.has(parts[end - 3] ?? ""));
    const isModal = /^(?:must|should)$/i.test(part) && /^(?:be|have)$/i.test(parts[end + 1] ?? "");
    if (!(isLoose(part) || TIES.has(part.toLowerCase()) || isArticle || isModal)) break;
    end--;
  }
  const isLeading = (part = ""): boolean => (PUNCTUATION.test(part) && part !== "(") || part === "and";
  while (followsTaken && start < end && isLeading(parts[start])) start++;
  return parts.slice(start, end).join("");
}

/** A sentence in the course of being split: each reader takes its part, and what is left is the product. */
export class Draft {
  readonly fields: Partial<SearchFields> = {};
  readonly typed: string;
  /** The text, character for character, with what no reader may take blotted out. */
  open: string;

  constructor(text: string) {
    this.typed = text.replace(/[\s\uE000\uE001]+/g, " ").trim();
    this.open = this.typed.replace(VERBATIM, (verbatim) => KEPT.repeat(verbatim.length));
  }

  get isSplit(): boolean {
    return this.open.includes(TAKEN);
  }

  take(start: number, end: number): void {
    this.open = this.open.slice(0, start) + TAKEN.repeat(end - start) + this.open.slice(end);
  }

  /** Takes each match of a global pattern that `accept` agrees to. */
  takeAll(pattern: RegExp, accept: (match: RegExpExecArray) => boolean): void {
    const parts: string[] = [];
    let from = 0;
    for (const match of this.open.matchAll(pattern)) {
      if (!accept(match)) continue;
      parts.push(this.open.slice(from, match.index), TAKEN.repeat(match[0].length));
      from = match.index + match[0].length;
    }
    this.open = parts.join("") + this.open.slice(from);
  }

  /** Adds to a field that holds a list. */
  add(field: "industry" | "location" | "type" | "certification", value: string): true {
    const separator = field === "type" || field === "certification" ? "," : "; ";
    const values = [...(this.fields[field]?.split(separator) ?? []), ...value.split(separator)];
    this.fields[field] = [...new Set(values)].join(separator);
    return true;
  }

  /** What has not been taken, as typed. */
  rest(): string {
    let rest = "";
    let gapStart = 0;
    for (const { 0: open, index } of this.open.matchAll(/[^\uE000]+/g)) {
      const end = index + open.length;
      const whole = this.typed.slice(index, end);
      const piece = trimmed(whole, index > 0, end < this.open.length);
      if (!piece) continue;
      const start = index + whole.indexOf(piece);
      if (rest) rest += /[,;]/.test(this.open.slice(gapStart, start)) ? ", " : " ";
      rest += piece;
      gapStart = start + piece.length;
    }
    return rest.replace(/\?$/, "");
  }
}
