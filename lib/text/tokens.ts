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

/** Runs of letters and digits. A number keeps its decimal point and its percent sign. */
const WORD = /(?:\d+\.\d)?[\p{L}\p{N}\p{M}]+(?:(?<=\d)%)?/gu;

/** A word, or punctuation that ends a phrase. A hyphen does so only between spaces. */
const WORD_OR_PAUSE = new RegExp(`${WORD.source}|[,;:.!?()/&|•\\n–—]|\\s-+\\s`, "gu");

const PAUSE_START = /^[\s,;:.!?()|•–—]/;

/** The folded words of a text. Apostrophes join (`men's` is `mens`); all other punctuation separates. */
export function words(text: string): string[] {
  return fold(text).replace(/['’]/g, "").match(WORD) ?? [];
}

/** A text's words joined by spaces: equal for texts that differ only in case, accents and punctuation. */
export function foldPhrase(text: string): string {
  return words(text).join(" ");
}

/** What is one word though it is written in pieces: `S.S.`, `a/c`, `non-ferrous`, `latex-free`. */
const IN_PIECES = /\b(?:\p{L}[./]){1,7}\p{L}\b(?:(?<=\.\p{L})\.)?|\bnon[- ](?=\p{L})|(?<=\p{L})-(?=free\b)/giu;

/** Words as typed, with an empty string for each pause between them. `&` and `/` read as `and`. */
export function wordsAndPauses(text: string): string[] {
  if (/^[A-Za-z]+(?: [A-Za-z]+)*$/.test(text) && !/\bnon /i.test(text)) return text.split(" ");
  const joined = text.replace(/['’]/g, "").replace(IN_PIECES, (pieces) => pieces.replace(/[-./ ]/g, ""));
  const tokens = joined.match(WORD_OR_PAUSE) ?? [];
  return tokens.map((token) => (token === "&" || token === "/" ? "and" : PAUSE_START.test(token) ? "" : token));
}
