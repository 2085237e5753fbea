import { countBits } from "./bits";
import { IntList } from "./int-list";
import { PASSAGE_LENGTH, type PassageIndex, SLOT_BITS } from "./passage-index";
import type { Match } from "./resolver";

/** A query word with its matches, strongest first, and its share of the query's weight. */
export interface Sought {
  term: string;
  matches: readonly Match[];
  share: number;
}

/** The columns of the table. `LAST_WORD` is the last to match the passage, from 1. */
const [SHARE, PRESENCE, SLOTS, LAST_WORD, WIDTH] = [0, 1, 2, 3, 4];

/** How much of a query each passage of an index answers to. The figures last until the next `measure`. */
export class Coverage {
  /** The passages that some word matched. */
  readonly touched: IntList = new IntList();
  private readonly index: Pick<PassageIndex, "size">;
  /** Two views of one table, with a passage's figures side by side: a large index then costs one cache miss a hit. */
  private fractions = new Float32Array(0);
  private integers = new Int32Array(0);

  constructor(index: Pick<PassageIndex, "size">) {
    this.index = index;
  }

  /** From 0 to 1. A word counts once, by its strongest match, however often a passage repeats it. */
  covered(passage: number): number {
    return this.fractions[passage * WIDTH + SHARE] ?? 0;
  }

  /** From 0 to 1: the share of the query's words that are matched at all, however weakly. */
  present(passage: number): number {
    return this.fractions[passage * WIDTH + PRESENCE] ?? 0;
  }

  /** From 0 to 1: how close together the matched words stand. */
  closeness(passage: number): number {
    return this.matchedWords(passage) / (this.lastSlot(passage) - this.firstSlot(passage) + 1);
  }

  lastSlot(passage: number): number {
    return 31 - Math.clz32(this.integers[passage * WIDTH + SLOTS] ?? 1);
  }

  firstSlot(passage: number): number {
    const slots = this.integers[passage * WIDTH + SLOTS] ?? 1;
    return 31 - Math.clz32(slots & -slots);
  }

  /** How many of the passage's words were matched. */
  matchedWords(passage: number): number {
    return countBits(this.integers[passage * WIDTH + SLOTS] ?? 0);
  }

  /** `onHit` hears of each word's strongest match in each passage. */
  measure(sought: readonly Sought[], onHit?: (passage: number, word: number, gain: number) => void): void {
    this.clear();
    const { fractions, integers } = this;
    sought.forEach(({ term, matches, share }, word) => {
      for (const { postings, strength, terms, asked } of matches) {
        const span = 2 ** terms.length - 1;
        for (let next = 0; next < postings.length; next++) {
          const posting = postings[next] ?? 0;
          const passage = posting >>> SLOT_BITS;
          const matched = span << (posting & PASSAGE_LENGTH);
          const row = passage * WIDTH;
          const taken = integers[row + SLOTS] ?? 0;
          // One word of a passage answers to two of the query's only when those are one term.
          if (integers[row + LAST_WORD] === word + 1 || (asked === term && (taken & matched) !== 0)) continue;
          if (taken === 0) this.touched.push(passage);
          integers[row + LAST_WORD] = word + 1;
          integers[row + SLOTS] = taken | matched;
          fractions[row + SHARE] = (fractions[row + SHARE] ?? 0) + share * strength;
          fractions[row + PRESENCE] = (fractions[row + PRESENCE] ?? 0) + share;
          onHit?.(passage, word, share * strength);
        }
      }
    });
  }

  private clear(): void {
    if (this.integers.length < this.index.size * WIDTH) {
      this.integers = new Int32Array(Math.ceil(this.index.size * 1.25) * WIDTH);
      this.fractions = new Float32Array(this.integers.buffer);
    }
    const { integers, touched } = this;
    for (let at = 0; at < touched.length; at++) {
      const row = touched.at(at) * WIDTH;
      for (let column = 0; column < WIDTH; column++) integers[row + column] = 0;
    }
    touched.length = 0;
  }
}
