import { IntList } from "./int-list";
import { PASSAGE_LENGTH, type PassageIndex, SLOT_BITS } from "./passage-index";
import type { Match } from "./resolver";

/** A query word with its matches, strongest first, and its share of the query's weight. */
export interface Sought {
  term: string;
  matches: readonly Match[];
  share: number;
}

function countBits(set: number): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** How much of a query each passage of an index answers to. The figures last until the next `measure`. */
export class Coverage {
  /** The passages that some word matched. */
  readonly touched: IntList = new IntList();
  private readonly index: PassageIndex;
  private shares = new Float32Array(0);
  private presences = new Float32Array(0);
  private slots = new Int32Array(0);
  /** The last word to match each passage, from 1. */
  private lastWords = new Uint16Array(0);

  constructor(index: PassageIndex) {
    this.index = index;
  }

  /** From 0 to 1. A word counts once, by its strongest match, however often a passage repeats it. */
  covered(passage: number): number {
    return this.shares[passage] ?? 0;
  }

  /** From 0 to 1: the share of the query's words that are matched at all, however weakly. */
  present(passage: number): number {
    return this.presences[passage] ?? 0;
  }

  /** From 0 to 1: how close together the matched words stand. */
  closeness(passage: number): number {
    return this.matchedWords(passage) / (this.lastSlot(passage) - this.firstSlot(passage) + 1);
  }

  lastSlot(passage: number): number {
    return 31 - Math.clz32(this.slots[passage] ?? 1);
  }

  firstSlot(passage: number): number {
    const slots = this.slots[passage] ?? 1;
    return 31 - Math.clz32(slots & -slots);
  }

  /** How many of the passage's words were matched. */
  matchedWords(passage: number): number {
    return countBits(this.slots[passage] ?? 0);
  }

  /** `onHit` hears of each word's strongest match in each passage. */
  measure(sought: readonly Sought[], onHit?: (passage: number, word: number, gain: number) => void): void {
    this.clear();
    const { shares, presences, slots, lastWords } = this;
    sought.forEach(({ term, matches, share }, word) => {
      for (const { postings, strength, terms, asked } of matches) {
        const span = 2 ** terms.length - 1;
        for (let next = 0; next < postings.length; next++) {
          const posting = postings[next] ?? 0;
          const passage = posting >>> SLOT_BITS;
          const matched = span << (posting & PASSAGE_LENGTH);
          const taken = slots[passage] ?? 0;
          // One word of a passage answers to two of the query's only when those are one term.
          if (lastWords[passage] === word + 1 || (asked === term && (taken & matched) !== 0)) continue;
          if (taken === 0) this.touched.push(passage);
          lastWords[passage] = word + 1;
          slots[passage] = taken | matched;
          shares[passage] = (shares[passage] ?? 0) + share * strength;
          presences[passage] = (presences[passage] ?? 0) + share;
          onHit?.(passage, word, share * strength);
        }
      }
    });
  }

  private clear(): void {
    if (this.shares.length < this.index.size) {
      const room = Math.ceil(this.index.size * 1.25);
      [this.shares, this.presences] = [new Float32Array(room), new Float32Array(room)];
      [this.slots, this.lastWords] = [new Int32Array(room), new Uint16Array(room)];
    }
    for (const passage of this.touched.view()) {
      this.shares[passage] = 0;
      this.presences[passage] = 0;
      this.slots[passage] = 0;
      this.lastWords[passage] = 0;
    }
    this.touched.length = 0;
  }
}
