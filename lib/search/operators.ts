/** A stretch of a field's text. */
export interface Span {
  start: number;
  end: number;
}

/** A "quoted phrase", which must occur, or an -exclusion, which must not. */
export interface Operator extends Span {
  kind: "phrase" | "exclusion";
  words: string;
}

/** Either opens a word, so the marks in `1/2" pipe`, `food-grade`, `-40 °F` and `coal - plywood` are neither. */
const OPERATOR = /(?<=^|[\s,;(])(?:-?["“]([^\s"“”][^"“”]*)["”]|-(\p{L}[\p{L}\p{M}\p{N}'’-]*))/gu;

export function readOperators(text: string): Operator[] {
  return [...text.matchAll(OPERATOR)].map(({ 0: whole, 1: quoted, 2: word, index }) => ({
    kind: whole.startsWith("-") ? "exclusion" : "phrase",
    words: (quoted ?? word ?? "").trim(),
    start: index,
    end: index + whole.length,
  }));
}

/** The text without a span, and without the comma that this leaves stranded. */
export function withoutSpan(text: string, { start, end }: Span): string {
  return `${text.slice(0, start).trimEnd()} ${text.slice(end).trimStart()}`
    .replace(/\s*([,;])(?:\s*[,;])+/g, "$1")
    .replace(/ (?=[,;])|^[\s,;]+|(?<![\s,;])[\s,;]+$/g, "");
}
