import type { Span } from "./attribute";

/** Words that only tie an attribute to the sentence. */
const TIES = new Set(
  "and or with in of at a an the is on by for need needs needed require required want must be having rated".split(" "),
);

function trimmed(piece: string, isAfterGap: boolean, isBeforeGap: boolean): string {
  const parts = piece.split(/([\s,;]+)/);
  const isLoose = (part: string | undefined, keeps: string): boolean =>
    part !== undefined &&
    (/^[\s,;:.()/@–—-]*$/.test(part) || (TIES.has(part.toLowerCase()) && part !== "A" && part !== keeps));
  let from = 0;
  let to = parts.length;
  while (isAfterGap && from < to && isLoose(parts[from], "for")) from++;
  while (isBeforeGap && to > from && isLoose(parts[to - 1], "")) to--;
  return parts.slice(from, to).join("");
}

/** The text without the spans, and without the commas and small words that they leave hanging. */
export function textWithout(text: string, spans: readonly Span[]): string {
  if (spans.length === 0) return text;
  const pieces = [...spans, { start: text.length }].map(({ start }, index) =>
    text.slice(spans[index - 1]?.end ?? 0, start),
  );
  const kept: string[] = [];
  let isParted = false;
  for (const [index, piece] of pieces.entries()) {
    const words = trimmed(piece, index > 0, index < spans.length);
    const at = words ? piece.indexOf(words) : piece.length;
    isParted ||= /[,;]/.test(piece.slice(0, at));
    if (!words) continue;
    if (kept.length > 0) kept.push(isParted ? ", " : " ");
    kept.push(words);
    isParted = /[,;]/.test(piece.slice(at + words.length));
  }
  return kept.join("").trim();
}
