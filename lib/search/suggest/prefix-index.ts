import { Dictionary } from "@/lib/matching/words/dictionary";
import type { IntList } from "@/lib/matching/words/int-list";
import { Postings } from "@/lib/matching/words/postings";
import { Shelf } from "@/lib/matching/words/shelf";
import { TextList } from "@/lib/matching/words/text-list";
import { words } from "@/lib/text/tokens";

/** Entries are filed under the openings of their words, up to so many letters. */
const KEY_LENGTH = 3;
/** Before a key, this marks the opening of an entry's first word. */
const FIRST = "^";
/** More than any text's length, so that how a text matches counts before how long it is. */
const TIER = 10_000;
const TIERS = 3;

interface PrefixMatch {
  entry: number;
  /** The lower the better. */
  rank: number;
}

/** Where the bytes first stand in a stretch, from its start; or -1. `Buffer.indexOf` cannot be told where to stop. */
function indexIn(text: Buffer, start: number, end: number, sought: Buffer): number {
  for (let from = start; from + sought.length <= end; from++) {
    let agreeing = 0;
    while (agreeing < sought.length && text[from + agreeing] === sought[agreeing]) agreeing++;
    if (agreeing === sought.length) return from - start;
  }
  return -1;
}

/** Texts, found by the beginnings of their words. Entries are numbered from 0 and only ever added. */
export class PrefixIndex {
  /** Folded, with a space before every word and after the last. They sort as the texts should. */
  readonly texts: TextList;
  /** The texts' lengths, which rule most entries out without a visit to the text. */
  private readonly lengths: IntList;
  private readonly keys: Dictionary;
  private readonly filed: Postings;

  constructor(shelf: Shelf = new Shelf()) {
    this.texts = new TextList(shelf);
    this.lengths = shelf.list();
    this.keys = new Dictionary(shelf);
    this.filed = new Postings(shelf);
  }

  add(text: string): void {
    const parts = words(text);
    const entry = this.lengths.length;
    this.texts.push(` ${parts.join(" ")} `);
    this.lengths.push(text.length);
    parts.forEach((word, position) => {
      for (let length = 1; length <= Math.min(KEY_LENGTH, word.length); length++) {
        const list = this.keys.enrol(position === 0 ? FIRST + word.slice(0, length) : word.slice(0, length));
        if (list === this.filed.size) this.filed.addList();
        if (this.filed.lastOf(list) !== entry) this.filed.push(list, entry);
      }
    });
  }

  /**
   * The best entries in which each typed word begins some word: by `standing`, the lowest first, then those that open
   * with the text, those that hold it, and the rest; the shorter first. An entry with no standing is left out.
   */
  find(typed: string, limit: number, standing: (entry: number) => number | undefined): number[] {
    const parts = words(typed);
    const openings = parts.map((word) => Buffer.from(` ${word}`));
    const phrase = Buffer.concat(openings);
    const { texts, lengths } = this;
    const { bytes } = texts;
    const best: PrefixMatch[] = [];
    const consider = (entries: Int32Array, leastTier: number): void => {
      let worst = best[limit - 1]?.rank ?? Number.POSITIVE_INFINITY;
      for (let next = 0; next < entries.length && leastTier * TIER < worst; next++) {
        const entry = entries[next] ?? 0;
        const length = lengths.at(entry);
        if (leastTier * TIER + length >= worst) continue;
        const [start, end] = [texts.startOf(entry), texts.startOf(entry + 1)];
        const at = indexIn(bytes, start, worst <= TIER ? Math.min(end, start + phrase.length) : end, phrase);
        if (at < 0 && (parts.length === 1 || openings.some((opening) => indexIn(bytes, start, end, opening) < 0)))
          continue;
        const tier = at === 0 ? 0 : at > 0 ? 1 : 2;
        if (tier * TIER + length >= worst) continue;
        const rank = ((standing(entry) ?? Number.POSITIVE_INFINITY) * TIERS + tier) * TIER + length;
        if (rank >= worst || best.some((match) => match.entry === entry)) continue;
        best.splice(best.findLastIndex((match) => match.rank <= rank) + 1, 0, { entry, rank });
        best.splice(limit);
        worst = best[limit - 1]?.rank ?? worst;
      }
    };
    const [fewest] = parts
      .map((word) => ({ first: this.under(FIRST, word), later: this.under("", word) }))
      .sort((a, b) => a.first.length + a.later.length - b.first.length - b.later.length);
    if (!fewest) return [];
    // Where the rarest word is not the first that was typed, a text may open with the typed words and hold it later.
    consider(fewest.first, 0);
    consider(fewest.later, parts.length > 1 ? 0 : 1);
    return best.map(({ entry }) => entry);
  }

  private under(mark: string, word: string): Int32Array {
    const list = this.keys.numberOf(mark + word.slice(0, KEY_LENGTH));
    return list === undefined ? new Int32Array() : this.filed.view(list);
  }
}
