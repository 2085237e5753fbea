import { type Corpus, EDGE } from "./corpus";
import { addRow, type Dense, zeros } from "./matrix";

/** `counts` is the thesis's. `association` keeps how much more often a token stands there than chance would have it. */
export type Weighting = "counts" | "association";

/** The offsets whose tokens are counted together, and how much they weigh. */
interface Slot {
  offsets: number[];
  weight: number;
}

/** Rare tokens would otherwise seem the most telling. */
const SMOOTHING = 0.75;
const NEAR = 2;

export function offsetsOf(window: number): number[] {
  return Array.from({ length: 2 * window }, (_, at) => (at < window ? at - window : at - window + 1));
}

/** Far from a word, a token's exact place tells little and thins the counts, so `association` pools those places. */
function slotsOf(window: number, weighting: Weighting): Slot[] {
  const offsets = offsetsOf(window);
  if (weighting === "counts") return offsets.map((offset) => ({ offsets: [offset], weight: 1 }));
  const near = offsets.filter((offset) => Math.abs(offset) <= NEAR);
  return [...near.map((offset) => ({ offsets: [offset], weight: 1 / Math.abs(offset) })), { offsets, weight: 1 }];
}

/** By slot and token: how often it stands so beside the word. */
function contextCounts(corpus: Corpus, word: number, slots: readonly Slot[], tokens: number): Map<number, number> {
  const counts = new Map<number, number>();
  const positions = corpus.positionsOf(word);
  slots.forEach(({ offsets }, slot) => {
    for (const offset of offsets) {
      for (let at = 0; at < positions.length; at++) {
        const token = corpus.beside(positions[at] ?? 0, offset);
        const column = slot * tokens + token;
        if (token !== EDGE && token < tokens) counts.set(column, (counts.get(column) ?? 0) + 1);
      }
    }
  });
  return counts;
}

/** Zaki 2003, 3.2, for any word of the corpus: its vector of tokens at each place of the window. */
export function binaryVector(corpus: Corpus, word: number, window: number): Map<number, number> {
  return contextCounts(corpus, word, slotsOf(window, "counts"), corpus.words.length);
}

/** A sparse matrix: a row of length 1 for each of the commonest words, and a column for each slot and each of them. */
export class ContextTable {
  readonly slots: number;
  private readonly starts: Int32Array;
  private readonly columns: Int32Array;
  private readonly values: Float32Array;

  constructor(
    corpus: Corpus,
    readonly words: number,
    window: number,
    weighting: Weighting,
  ) {
    const slots = slotsOf(window, weighting);
    const chances = Float64Array.from({ length: words }, (_, word) => corpus.positionsOf(word).length ** SMOOTHING);
    const allChances = chances.reduce((sum, chance) => sum + chance, 0);
    const [columns, values, starts]: [number[], number[], number[]] = [[], [], [0]];
    for (let word = 0; word < words; word++) {
      const occurrences = corpus.positionsOf(word).length;
      let squares = 0;
      for (const [column, count] of contextCounts(corpus, word, slots, words)) {
        const { offsets = [], weight = 0 } = slots[Math.floor(column / words)] ?? {};
        const expected = (occurrences * offsets.length * (chances[column % words] ?? 0)) / allChances;
        // One meeting may be chance, and counts half.
        const trust = count / (count + 1);
        const value = weighting === "counts" ? count : weight * trust * Math.log(count / expected);
        if (value <= 0) continue;
        columns.push(column);
        values.push(value);
        squares += value * value;
      }
      for (let at = starts[word] ?? 0; at < values.length; at++) values[at] = (values[at] ?? 0) / Math.sqrt(squares);
      starts.push(values.length);
    }
    this.slots = slots.length;
    this.starts = new Int32Array(starts);
    this.columns = new Int32Array(columns);
    this.values = new Float32Array(values);
  }

  /** X Xᵀ Q: for each word, the rows of Q summed by their words' binary cosines with it. */
  gramTimes(matrix: Dense): Dense {
    const [byColumn, result] = [zeros(this.slots * this.words, matrix.width), zeros(this.words, matrix.width)];
    this.forEachCell((word, column, value) => addRow(byColumn, column, matrix, word, value));
    this.forEachCell((word, column, value) => addRow(result, word, byColumn, column, value));
    return result;
  }

  /** For each word, slot after slot: the sum of the vectors of the tokens that stand there. */
  through(tokens: Dense): Dense {
    const { slots, words } = this;
    const result = zeros(words, slots * tokens.width);
    this.forEachCell((word, column, value) =>
      addRow(result, word * slots + Math.floor(column / words), tokens, column % words, value),
    );
    return result;
  }

  private forEachCell(visit: (word: number, column: number, value: number) => void): void {
    const { starts, columns, values } = this;
    for (let word = 0, at = 0; word < this.words; word++)
      for (const end = starts[word + 1] ?? 0; at < end; at++) visit(word, columns[at] ?? 0, values[at] ?? 0);
  }
}
