import type { Word } from "../query/word";
import { IntList } from "../words/int-list";
import { PASSAGE_LENGTH, SLOT_BITS } from "../words/passage-index";
import type { Match } from "../words/resolver";
import type { HeadingIndex } from "./heading-index";

/** What is tallied for each heading that a text touches, as offsets into its row. */
export const HIT = {
  /** The share of the text's weight that the heading answers to. */
  textCovered: 0,
  /** The most of the heading's mass that one stretch of the text answers to. */
  localMass: 1,
  /** The first and last word of that stretch. */
  from: 2,
  to: 3,
  /** Mass of the words that follow each other in both. */
  orderedMass: 4,
  /** How strongly the heading's head is matched: by any word, by one that closes a phrase, by the text's head. */
  head: 5,
  headByClosing: 6,
  headByHead: 7,
  /** By the text's first word: parts lists put the noun first (`valve gate brass`). */
  headByFirst: 8,
  /** The heading's whole mass. */
  mass: 9,
  runMass: 10,
  runFrom: 11,
} as const;

const WIDTH = 12;
/** Bookkeeping for each heading: the last word that hit it, where, and the slots matched in the present stretch. */
const [LAST_WORD, LAST_POSITION, LAST_SLOT, RUN_SLOTS, MARKS] = [0, 1, 2, 3, 4];

/** Walks the postings of a text's matches and tallies them by heading. Its rows are reused by the next `reset`. */
export class HeadingHits {
  /** Row to passage. */
  readonly passages: IntList = new IntList();
  readonly rows: Float32Array;
  private readonly marks: Int32Array;
  /** Passage to its row plus one. */
  private readonly rowOf: Int32Array;
  private readonly index: HeadingIndex;
  private longestGap = 0;
  private taken: { word: Word; at: number; share: number; match: Match; mass: number } | undefined;

  constructor(index: HeadingIndex) {
    this.index = index;
    this.rows = new Float32Array(index.passages.size * WIDTH);
    this.marks = new Int32Array(index.passages.size * MARKS);
    this.rowOf = new Int32Array(index.passages.size);
  }

  get(row: number, figure: number): number {
    return this.rows[row * WIDTH + figure] ?? 0;
  }

  /** A bit for each slot that the last stretch matched. */
  slots(row: number): number {
    return this.marks[row * MARKS + RUN_SLOTS] ?? 0;
  }

  /** Words further apart than `longestGap` belong to different stretches of the text. */
  reset(longestGap: number): void {
    for (const passage of this.passages.view()) this.rowOf[passage] = 0;
    this.rows.fill(0, 0, this.passages.length * WIDTH);
    this.passages.length = 0;
    this.longestGap = longestGap;
  }

  /** Takes up one match of word `at`, whose share of the text's weight is `share`, for `walk` to tally. */
  take(word: Word, at: number, share: number, match: Match): void {
    const mass = match.strength * match.terms.reduce((sum, term) => sum + this.index.rarityOf(term), 0);
    this.taken = { word, at, share, match, mass };
  }

  /** Tallies a range of the match's postings. A word's first hit on a heading wins. */
  walk(start: number, end: number): void {
    if (!this.taken) return;
    const { rows, marks, rowOf } = this;
    const { word, at, share, match, mass } = this.taken;
    const { postings, strength, terms } = match;
    const headSlots = this.index.headSlots.items;
    const span = (1 << terms.length) - 1;
    const isPartOfTerm = match.asked !== word.term;
    for (let next = start; next < end; next++) {
      const posting = postings[next] ?? 0;
      const passage = posting >>> SLOT_BITS;
      const slot = posting & PASSAGE_LENGTH;
      const isNew = rowOf[passage] === 0;
      if (isNew) {
        this.passages.push(passage);
        rowOf[passage] = this.passages.length;
        rows[(this.passages.length - 1) * WIDTH + HIT.mass] = this.index.mass[passage] ?? 1;
      }
      const row = ((rowOf[passage] ?? 1) - 1) * WIDTH;
      const mark = ((rowOf[passage] ?? 1) - 1) * MARKS;
      if (!isNew && marks[mark + LAST_WORD] === at) continue;

      const slots = span << slot;
      const gap = isNew ? this.longestGap + 2 : word.position - (marks[mark + LAST_POSITION] ?? 0);
      if (gap > this.longestGap) {
        marks[mark + RUN_SLOTS] = 0;
        rows[row + HIT.runMass] = 0;
        rows[row + HIT.runFrom] = at;
      }
      const isFresh = ((marks[mark + RUN_SLOTS] ?? 0) & slots) === 0;
      // One heading word answers to two of the text's only when they are one term.
      const covered = isFresh || isPartOfTerm ? share * strength : 0;
      rows[row + HIT.textCovered] = (rows[row + HIT.textCovered] ?? 0) + covered;
      if (isFresh) {
        const runMass = (rows[row + HIT.runMass] ?? 0) + mass;
        rows[row + HIT.runMass] = runMass;
        if (runMass > (rows[row + HIT.localMass] ?? 0) + 1e-3) {
          rows[row + HIT.localMass] = runMass;
          rows[row + HIT.from] = rows[row + HIT.runFrom] ?? 0;
          rows[row + HIT.to] = at;
        }
        if (gap === 1 && slot === (marks[mark + LAST_SLOT] ?? 0) + 1) this.raise(row + HIT.orderedMass, runMass);
      }
      const isHead = ((headSlots[passage] ?? 0) & slots) !== 0;
      if (isHead) {
        this.raise(row + HIT.head, strength);
        if (word.closesPhrase) this.raise(row + HIT.headByClosing, strength);
        if (word.isHead) this.raise(row + HIT.headByHead, strength * word.emphasis ** 2);
        if (at === 0) this.raise(row + HIT.headByFirst, strength);
      }
      marks[mark + LAST_WORD] = at;
      marks[mark + LAST_POSITION] = word.position;
      marks[mark + LAST_SLOT] = slot + terms.length - 1;
      marks[mark + RUN_SLOTS] = (marks[mark + RUN_SLOTS] ?? 0) | slots;
    }
  }

  private raise(cell: number, value: number): void {
    if (value > (this.rows[cell] ?? 0)) this.rows[cell] = value;
  }
}
