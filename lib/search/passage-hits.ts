import type { Sought } from "@/lib/matching/words/coverage";
import { IntList } from "@/lib/matching/words/int-list";
import { SLOT_BITS } from "@/lib/matching/words/passage-index";
import type { Candidates } from "./candidates";
import type { ListingIndex } from "./listing-index";
import type { Role } from "./statements";
import { scratch } from "./tables/scratch";

const postingScratch = scratch(Int32Array);

/** The passages of the candidates that a reading's words touch. Making one measures the index's coverage. */
export class PassageHits {
  /** By row of the candidates: how much of the words all its passages cover together. */
  readonly scattered: Float32Array;
  private readonly sharers = new Map<number, Int32Array>();
  private readonly found = new IntList();

  constructor(
    private readonly index: ListingIndex,
    private readonly candidates: Candidates,
    sought: readonly Sought[],
    private readonly role: Role,
  ) {
    const { passages } = index.texts;
    const { length } = candidates.standings.listings;
    const scattered = new Float32Array(length);
    const lastWords = new Uint8Array(length);
    const credit = (row: number, word: number, gain: number): void => {
      if (lastWords[row] === word + 1) return;
      lastWords[row] = word + 1;
      scattered[row] = (scattered[row] ?? 0) + gain;
    };
    const held = sought.map((word) => ({
      ...word,
      matches: word.matches.map((match) => ({ ...match, postings: this.held(match.postings) })),
    }));
    index.coverage.measure(held, (passage, word, gain) => {
      const sole = passages.soleHolderOf(passage);
      if (sole >= 0) return credit(candidates.rowOf(sole), word, gain);
      const rows = this.rowsSharing(passage);
      for (let at = 0; at < rows.length; at++) credit(rows[at] ?? 0, word, gain);
    });
    this.scattered = scattered;
  }

  /** The rows of the candidates among the several listings that hold a passage. */
  rowsSharing(passage: number): Int32Array {
    let rows = this.sharers.get(passage);
    if (!rows) {
      const { candidates, found } = this;
      const holders = this.index.texts.passages.holdersOf(passage);
      const start = found.length;
      for (let at = 0; at < holders.length; at++) {
        const listing = holders[at] ?? 0;
        if (candidates.has(listing)) found.push(candidates.rowOf(listing));
      }
      rows = found.items.subarray(start, found.length);
      this.sharers.set(passage, rows);
    }
    return rows;
  }

  /** The postings that a candidate holds, on the side of its trade that is searched. */
  private held(postings: Int32Array): Int32Array {
    const { candidates, role } = this;
    const { passages } = this.index.texts;
    const kept = postingScratch(postings.length);
    let count = 0;
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      const passage = posting >>> SLOT_BITS;
      if (passages.roleOf(passage) !== role) continue;
      const sole = passages.soleHolderOf(passage);
      if (sole < 0 ? this.rowsSharing(passage).length > 0 : candidates.has(sole)) kept[count++] = posting;
    }
    return kept.slice(0, count);
  }
}
