/** Letters that Unicode does not decompose into a base and a mark. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", þ: "th" };

/** Lower case without accents: `Métallurgie Côté` and `metallurgie cote` fold alike. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđıþ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Runs of letters and digits. A decimal point stays inside its number. */
const WORD = /\d+\.\d+|[\p{L}\p{N}\p{M}]+/gu;

/** The folded words of a text. Apostrophes join (`men's` is `mens`); all other punctuation separates. */
export function words(text: string): string[] {
  return fold(text).replace(/['’]/g, "").match(WORD) ?? [];
}

/** A text's words joined by spaces: equal for texts that differ only in case, accents and punctuation. */
export function foldPhrase(text: string): string {
  return words(text).join(" ");
}
