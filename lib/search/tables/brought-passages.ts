import { countBits } from "@/lib/matching/words/bits";
import { SLOT_BITS } from "@/lib/matching/words/passage-index";
import { scratch } from "@/lib/matching/words/scratch";

const [wordScratch, rankScratch] = [scratch(Int32Array), scratch(Int32Array)];
const [bringerScratch, keptScratch] = [scratch(Int32Array), scratch(Int32Array)];

/** The passages that some listings brought, as bits, each with its rank. They last until the next of these is made. */
export class BroughtPassages {
  readonly size: number;
  /** By rank: the row of the passage's listing. */
  readonly bringers: Int32Array;
  private readonly words: Int32Array;
  /** By word that has a member: how many members come before it. */
  private readonly ranks: Int32Array;

  /** Each row's passages run from its `firsts` up to its `ends`, which rise and stay within `span`. */
  constructor(span: number, firsts: Int32Array, ends: Int32Array) {
    const length = (span >>> 5) + 1;
    let size = 0;
    for (let row = 0; row < firsts.length; row++) size += (ends[row] ?? 0) - (firsts[row] ?? 0);
    const [words, ranks, bringers] = [
      wordScratch(length).fill(0, 0, length),
      rankScratch(length),
      bringerScratch(size),
    ];
    for (let row = 0, rank = 0, word = -1, bits = 0; row < firsts.length; row++) {
      for (let passage = firsts[row] ?? 0, end = ends[row] ?? 0; passage < end; passage++) {
        if (passage >>> 5 !== word) {
          word = passage >>> 5;
          ranks[word] = rank;
          bits = 0;
        }
        bits |= 1 << passage;
        words[word] = bits;
        bringers[rank++] = row;
      }
    }
    this.size = size;
    this.words = words;
    this.ranks = ranks;
    this.bringers = bringers;
  }

  rankOf(passage: number): number {
    return (this.ranks[passage >>> 5] ?? 0) + countBits((this.words[passage >>> 5] ?? 0) & ~(-1 << passage));
  }

  /** The postings of these passages and of those with a bit in `others`, until the next call. */
  among(postings: Int32Array, others: Int32Array): Int32Array {
    const [{ words }, kept] = [this, keptScratch(postings.length)];
    let count = 0;
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      const passage = posting >>> SLOT_BITS;
      kept[count] = posting;
      count += (((words[passage >>> 5] ?? 0) | (others[passage >>> 5] ?? 0)) >>> passage) & 1;
    }
    return kept.subarray(0, count);
  }
}
