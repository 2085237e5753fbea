import { fold } from "@/lib/text/tokens";

/** A word or a separator of a location text. */
export interface PlaceToken {
  /** Folded. `&` is `and`; `/` and `|` are `;`. */
  word: string;
  start: number;
  end: number;
}

const TOKEN = /\((?:country|region|city)\)|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*|[&,;/|]/giu;
const SHORT_FORMS = new Map(Object.entries({ st: "saint", ste: "sainte", ft: "fort", mt: "mount" }));

export function isSeparator(word: string | undefined): boolean {
  return word === "," || word === ";";
}

/** Separators appear only singly and between words. */
export function placeTokens(text: string): PlaceToken[] {
  const tokens: PlaceToken[] = [];
  for (const { 0: typed, index: start } of text.matchAll(TOKEN)) {
    const word = typed === "&" ? "and" : fold(typed).replace(/['’]/g, "").replace(/[/|]/, ";");
    if (isSeparator(word) && isSeparator(tokens.at(-1)?.word ?? ",")) continue;
    tokens.push({ word, start, end: start + typed.length });
  }
  return isSeparator(tokens.at(-1)?.word) ? tokens.slice(0, -1) : tokens;
}

/** Spaces are dropped, so `Mc Allen` is `McAllen` and `U.S.A.` is `USA`. Alone, `MT` is Montana and no mountain. */
export function keyOfWords(words: readonly string[]): string {
  return words.map((word) => (words.length > 1 && SHORT_FORMS.get(word)) || word).join("");
}

/** Equal for the ways of writing one name. Empty for a text with no letter or digit. */
export function placeKey(name: string | null | undefined): string {
  if (!name) return "";
  // Nearly every name is plain words, and a directory's worth of them is read at each start.
  const isPlain = /^[A-Za-z]+(?: [A-Za-z]+)*$/.test(name);
  return keyOfWords(isPlain ? name.toLowerCase().split(" ") : placeTokens(name).map((token) => token.word));
}
