import { sentencesOf, tokenise } from "./tokens";

/** Stands between sentences, and fills a context that reaches past its sentence. */
export const EDGE = -1;

/** Texts as one run of numbered tokens. The commonest word is number 0. */
export class Corpus {
  private readonly numbers: Map<string, number>;
  /** The positions of every word in turn; each word's run from its start to the next one's. */
  private readonly positions: Int32Array;
  private readonly starts: Int32Array;

  constructor(
    readonly words: readonly string[],
    readonly tokens: Int32Array,
  ) {
    this.numbers = new Map(words.map((word, number) => [word, number]));
    const starts = new Int32Array(words.length + 1);
    for (const token of tokens) if (token !== EDGE) starts[token] = (starts[token] ?? 0) + 1;
    for (let word = 1; word < starts.length; word++) starts[word] = (starts[word] ?? 0) + (starts[word - 1] ?? 0);
    this.positions = new Int32Array(starts[words.length] ?? 0);
    for (let at = tokens.length - 1; at >= 0; at--) {
      const token = tokens[at] ?? EDGE;
      if (token === EDGE) continue;
      starts[token] = (starts[token] ?? 0) - 1;
      this.positions[starts[token]] = at;
    }
    this.starts = starts;
  }

  static of(texts: Iterable<string>): Corpus {
    const seen = new Map<string, { number: number; count: number }>();
    const tokens = [EDGE];
    for (const text of texts) {
      for (const sentence of sentencesOf(text)) {
        for (const word of tokenise(sentence)) {
          const known = seen.get(word) ?? { number: seen.size, count: 0 };
          if (known.count++ === 0) seen.set(word, known);
          tokens.push(known.number);
        }
        if (tokens.at(-1) !== EDGE) tokens.push(EDGE);
      }
    }
    const ranked = [...seen].sort((a, b) => b[1].count - a[1].count);
    const ranks = new Int32Array(ranked.length);
    for (const [rank, [, { number }]] of ranked.entries()) ranks[number] = rank;
    return new Corpus(
      ranked.map(([word]) => word),
      new Int32Array(tokens).map((token) => ranks[token] ?? EDGE),
    );
  }

  /** How many tokens there are. */
  get size(): number {
    return this.positions.length;
  }

  numberOf(word: string): number | undefined {
    return this.numbers.get(word);
  }

  positionsOf(word: number): Int32Array {
    return this.positions.subarray(this.starts[word], this.starts[word + 1]);
  }

  /** The token so far from a position, within its sentence. */
  beside(position: number, offset: number): number {
    const step = Math.sign(offset);
    for (let at = position + step; at !== position + offset; at += step) if (this.tokens[at] === EDGE) return EDGE;
    return this.tokens[position + offset] ?? EDGE;
  }

  *sentences(): Generator<Int32Array> {
    for (let start = 1, end = 0; start < this.tokens.length; start = end + 1) {
      end = this.tokens.indexOf(EDGE, start);
      yield this.tokens.subarray(start, end);
    }
  }
}
