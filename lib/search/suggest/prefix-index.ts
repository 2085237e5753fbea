import { IntList } from "@/lib/matching/words/int-list";
import { words } from "@/lib/text/tokens";

/** Entries are filed under the openings of their words, up to so many letters. */
const KEY_LENGTH = 3;
/** More than any text's length, so that how a text matches counts before how long it is. */
const TIER = 10_000;
const TIERS = 3;

interface PrefixMatch {
  entry: number;
  /** The lower the better. */
  rank: number;
}

/** Texts, found by the beginnings of their words. Entries are numbered from 0 and only ever added. */
export class PrefixIndex {
  /** Folded, with a space before every word and after the last. */
  private readonly texts: string[] = [];
  /** The texts' lengths, which rule most entries out without a visit to the text. */
  private readonly lengths = new IntList();
  private readonly filed = new Map<string, IntList>();

  get size(): number {
    return this.texts.length;
  }

  add(text: string): void {
    const parts = words(text);
    const entry = this.texts.push(` ${parts.join(" ")} `) - 1;
    this.lengths.push(text.length);
    for (const word of parts) {
      for (let length = 1; length <= Math.min(KEY_LENGTH, word.length); length++) {
        const key = word.slice(0, length);
        const list = this.filed.get(key) ?? new IntList();
        if (list.length === 0) this.filed.set(key, list);
        if (list.length === 0 || list.at(list.length - 1) !== entry) list.push(entry);
      }
    }
  }

  /**
   * The best entries in which each typed word begins some word: by `standing`, the lowest first, then those that open
   * with the text, those that hold it, and the rest; the shorter first. An entry with no standing is left out.
   */
  find(typed: string, limit: number, standing: (entry: number) => number | undefined): number[] {
    const parts = words(typed);
    const [fewest] = parts
      .map((word) => this.filed.get(word.slice(0, KEY_LENGTH)) ?? new IntList())
      .sort((a, b) => a.length - b.length);
    const openings = parts.map((word) => ` ${word}`);
    const phrase = openings.join("");
    const best: PrefixMatch[] = [];
    for (const entry of fewest?.view() ?? []) {
      const worst = best[limit - 1]?.rank ?? Number.POSITIVE_INFINITY;
      const length = this.lengths.at(entry);
      if (length >= worst) continue;
      const text = this.texts[entry] ?? "";
      const at = text.indexOf(phrase);
      if (at < 0 && !openings.every((opening) => text.includes(opening))) continue;
      const tier = at === 0 ? 0 : at > 0 ? 1 : 2;
      if (tier * TIER + length >= worst) continue;
      const rank = ((standing(entry) ?? Number.POSITIVE_INFINITY) * TIERS + tier) * TIER + length;
      if (rank >= worst) continue;
      best.splice(best.findLastIndex((match) => match.rank <= rank) + 1, 0, { entry, rank });
      best.splice(limit);
    }
    return best.map(({ entry }) => entry);
  }
}
