import { distance } from "fastest-levenshtein";

export interface NearWord {
  word: string;
  edits: number;
}

function letterSet(word: string): number {
  let set = 0;
  for (let at = 0; at < word.length; at++) set |= 1 << (word.charCodeAt(at) - 97);
  return set;
}

function hasMoreBitsThan(set: number, most: number): boolean {
  let rest = set;
  for (let cleared = 0; cleared < most; cleared++) rest &= rest - 1;
  return rest !== 0;
}

/** Levenshtein's distance, but two neighbouring letters swapped count as one slip. */
function edits(typed: string, word: string): number {
  const plain = distance(typed, word);
  if (plain !== 2 || typed.length !== word.length) return plain;
  const at = [...typed].findIndex((letter, position) => letter !== word[position]);
  return `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}` === word ? 1 : 2;
}

/** Finds the words of a vocabulary that a misspelt one may stand for. Words are of the letters a to z. */
export class Speller {
  private readonly byLength: { words: string[]; letterSets: number[] }[] = [];

  add(word: string): void {
    const shelf = this.byLength[word.length] ?? { words: [], letterSets: [] };
    this.byLength[word.length] = shelf;
    shelf.words.push(word);
    shelf.letterSets.push(letterSet(word));
  }

  near(typed: string, mostEdits: number): NearWord[] {
    const letters = letterSet(typed);
    const found: NearWord[] = [];
    for (let length = typed.length - mostEdits; length <= typed.length + mostEdits; length++) {
      const { words = [], letterSets = [] } = this.byLength[length] ?? {};
      for (let at = 0; at < words.length; at++) {
        // One edit takes at most one letter out of the set and puts at most one in.
        if (hasMoreBitsThan(letters ^ (letterSets[at] ?? 0), 2 * mostEdits)) continue;
        const word = words[at] ?? "";
        const count = edits(typed, word);
        if (count <= mostEdits) found.push({ word, edits: count });
      }
    }
    return found;
  }
}
