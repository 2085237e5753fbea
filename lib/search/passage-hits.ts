import { Coverage, type Sought } from "@/lib/matching/words/coverage";
import { IntList } from "@/lib/matching/words/int-list";
import { PASSAGE_LENGTH, SLOT_BITS } from "@/lib/matching/words/passage-index";
import { scratch } from "@/lib/matching/words/scratch";
import type { Candidates } from "./candidates";
import type { Role } from "./statements";
import type { PassageTable } from "./tables/passage-table";

const passageScratch = scratch(Int32Array);
const hitCount = { size: 0 };
const coverage = new Coverage(hitCount);

/**
 * The candidates' passages that a reading's words touch. Each is known here as a hit, by a small number, so that their
 * figures lie close together: first those that one candidate holds alone, then the shared ones. The figures last until
 * the next of these is made.
 */
export class PassageHits {
  readonly coverage: Coverage = coverage;
  /** By row of the candidates: how much of the words all its passages cover together. */
  readonly scattered: Float32Array;
  readonly firstShared: number;
  /** In order, each shared hit's passage with the rows of the candidates that hold it. */
  readonly shared: { passage: number; rows: Int32Array }[] = [];
  /** By hit, for those that are not shared. */
  readonly solePassages: Int32Array;
  /** Negative for a passage that no candidate holds. */
  private readonly sharedHits = new Map<number, number>();
  private readonly found = new IntList();

  constructor(
    private readonly passages: PassageTable,
    private readonly candidates: Candidates,
    sought: readonly Sought[],
    private readonly role: Role,
  ) {
    this.firstShared = candidates.brought.size;
    this.solePassages = passageScratch(this.firstShared);
    const held = sought.map((word) => ({
      ...word,
      matches: word.matches.map((match) => ({ ...match, postings: this.held(match.postings) })),
    }));
    hitCount.size = this.firstShared + this.shared.length;
    const { length } = candidates.standings.listings;
    const [scattered, lastWords] = [new Float32Array(length), new Uint8Array(length)];
    const { firstShared, shared } = this;
    const { bringers } = candidates.brought;
    const credit = (row: number, word: number, gain: number): void => {
      if (lastWords[row] === word + 1) return;
      lastWords[row] = word + 1;
      scattered[row] = (scattered[row] ?? 0) + gain;
    };
    coverage.measure(held, (hit, word, gain) => {
      if (hit < firstShared) return credit(bringers[hit] ?? 0, word, gain);
      const rows = shared[hit - firstShared]?.rows;
      for (let at = 0; rows && at < rows.length; at++) credit(rows[at] ?? 0, word, gain);
    });
    this.scattered = scattered;
  }

  private sharedHit(passage: number): number {
    let hit = this.sharedHits.get(passage);
    if (hit === undefined) {
      const { found } = this;
      const { members } = this.candidates;
      const holders = this.passages.holdersOf(passage);
      const start = found.length;
      for (let at = 0; at < holders.length; at++) {
        const listing = holders[at] ?? 0;
        if (members.has(listing)) found.push(members.rankOf(listing));
      }
      hit = found.length === start ? -1 : this.firstShared + this.shared.length;
      if (hit >= 0) this.shared.push({ passage, rows: found.items.subarray(start, found.length) });
      this.sharedHits.set(passage, hit);
    }
    return hit;
  }

  /** The postings that a candidate holds on the side of its trade that is searched, with hits in place of passages. */
  private held(postings: Int32Array): Int32Array {
    const { passages, role, solePassages } = this;
    const { brought } = this.candidates;
    const met = brought.among(postings, passages.sharedBits);
    passages.fetchFacts(met);
    let count = 0;
    for (let at = 0; at < met.length; at++) {
      const posting = met[at] ?? 0;
      const passage = posting >>> SLOT_BITS;
      if (passages.roleOf(passage) !== role) continue;
      const isShared = passages.isShared(passage);
      const hit = isShared ? this.sharedHit(passage) : brought.rankOf(passage);
      if (!isShared) solePassages[hit] = passage;
      if (hit >= 0) met[count++] = (hit << SLOT_BITS) | (posting & PASSAGE_LENGTH);
    }
    return met.slice(0, count);
  }
}
