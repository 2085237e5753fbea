const NUMERIC = "NUMERIC";

/** A number with its separators, a word, or any one other mark. */
const TOKEN = /(\p{N}+(?:[.,]\p{N}+)*(?![\p{L}\p{N}]))|[\p{L}\p{N}\p{M}]+|[^\s\p{C}]/gu;
const SENTENCE_END = /(?<=[.!?…؟।։]["'”’»)]?)\s+|\n[ \t\r]*\n/u;

/** Zaki 2003, 3.7.1: lower case, every number one token, punctuation kept, and no knowledge of the language. */
export function tokenise(text: string): string[] {
  return Array.from(text.normalize().toLowerCase().matchAll(TOKEN), ([token, number]) => (number ? NUMERIC : token));
}

export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END);
}

export function isWord(token: string): boolean {
  return token !== NUMERIC && /\p{L}/u.test(token);
}
