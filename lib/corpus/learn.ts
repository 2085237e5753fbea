import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import { EidError } from "@/lib/errors";
import { dotProduct } from "@/lib/similarity/dense";
import { ContextTable, type Weighting } from "./context-table";
import type { Corpus } from "./corpus";
import {
  addRow,
  columnsOf,
  crossed,
  type Dense,
  rowCount,
  rowOf,
  scaledEigenvectors,
  timesTransposed,
  withUnitRows,
  zeros,
} from "./matrix";
import { withOtherForms } from "./word-forms";

export interface LearningOptions {
  /** Tokens on each side of a word. */
  window: number;
  weighting: Weighting;
  /** Whether to guard against the drift to "all words alike". Without it the iteration is the thesis's as written. */
  isGuarded: boolean;
  /** The most iterations of the enlightened cosine. */
  iterations: number;
  /** It stops sooner once an iteration moves the similarities by less than this, on average. */
  tolerance: number;
  /** Similarities are kept as vectors of so many figures, because a table of all pairs would not fit. */
  dimensions: number;
  /** A word that occurs less often gets no vector. */
  leastCount: number;
}

/** What one iteration has learned. Iteration 0 holds the binary hypothesis. */
export interface Iteration {
  /** A row of length 1 for each word, so that the product of two is their cosine. */
  vectors: Dense;
  /** Over a fixed sample of pairs of words. Near 1, all words have become alike. */
  meanSimilarity: number;
  /** The mean change of those pairs since the iteration before. */
  change: number;
}

export const DEFAULT_LEARNING: LearningOptions = {
  window: 4,
  weighting: "association",
  isGuarded: true,
  iterations: 6,
  tolerance: 0.03,
  dimensions: 160,
  leastCount: 3,
};

const MOST_WORDS = 50_000;
/** Tokens are compared by so many of their leading dimensions. */
const TOKEN_DIMENSIONS = 64;
/** Guarded, this share of a context's similarity always rests on its very tokens. */
const BINARY_SHARE = 0.3;
const SAMPLE = 5000;

/** An orthonormal basis of the columns. */
function basisOf(matrix: Dense): Dense {
  return timesTransposed(matrix, scaledEigenvectors(crossed(matrix, matrix), -0.5));
}

/** Nyström's approximation: vectors whose products are the cosines G, as near as G Q can tell. The axes are principal. */
function vectorsOf(basis: Dense, image: Dense): Dense {
  const vectors = timesTransposed(image, scaledEigenvectors(crossed(basis, image), -0.5));
  return timesTransposed(vectors, scaledEigenvectors(crossed(vectors, vectors), 0));
}

/** With its columns' lengths raised to a power: 0 gives a basis, and between 0 and 1 evens the dimensions out. */
function withColumnPower(matrix: Dense, power: number): Dense {
  const { width, cells } = matrix;
  const squares = new Float64Array(width);
  for (let at = 0; at < cells.length; at++) squares[at % width] = (squares[at % width] ?? 0) + (cells[at] ?? 0) ** 2;
  const least = 1e-6 * Math.max(...squares);
  const factors = squares.map((square) => (square > least ? square ** ((power - 1) / 2) : 0));
  return { width, cells: cells.map((cell, at) => cell * (factors[at % width] ?? 0)) };
}

/** Less the mean row, which is what all words have in common. Fed back, that grows until nothing else is left. */
function centred(matrix: Dense): Dense {
  const [mean, rows] = [zeros(1, matrix.width), rowCount(matrix)];
  for (let row = 0; row < rows; row++) addRow(mean, 0, matrix, row, 1 / rows);
  return { ...matrix, cells: matrix.cells.map((cell, at) => cell - (mean.cells[at % matrix.width] ?? 0)) };
}

/**
 * Zaki 2003, 3.5.2, with two contexts compared place by place. The double sum over contexts then falls into a sum over
 * places, and with SIM = E Eᵀ into a plain cosine of the words' summed token vectors. This gives that cosine times Q.
 */
function enlightenedTimes(table: ContextTable, tokens: Dense, basis: Dense, binaryShare: number): Dense {
  const summed = withUnitRows(table.through(tokens));
  const image = timesTransposed(summed, crossed(basis, summed));
  if (binaryShare === 0) return image;
  const { cells } = table.gramTimes(basis);
  return { ...image, cells: image.cells.map((cell, at) => (1 - binaryShare) * cell + binaryShare * (cells[at] ?? 0)) };
}

/** The bootstrapping of Zaki 2003, figure 3. It gives each iteration as it is learned. */
export function* iterate(corpus: Corpus, options: LearningOptions): Generator<Iteration> {
  const { window, weighting, isGuarded, iterations, tolerance, dimensions, leastCount } = options;
  const words = Math.min(
    MOST_WORDS,
    corpus.words.findLastIndex((_, word) => corpus.positionsOf(word).length >= leastCount) + 1,
  );
  if (words < 2)
    throw new EidError("invalid_request", `The text is too short: it needs two words that occur ${leastCount} times.`);
  const table = new ContextTable(corpus, words, window, weighting);
  const generator = mersenne(1);
  const random = (): number => uniformFloat32(generator);
  const pairs = Array.from(
    { length: SAMPLE },
    () => [Math.floor(random() * words), Math.floor(random() * words)] as const,
  );

  const noise = zeros(words, dimensions);
  let basis = basisOf(table.gramTimes({ ...noise, cells: noise.cells.map(() => random() - 0.5) }));
  let image = table.gramTimes(basis);
  let earlier: number[] = [];
  for (let iteration = 0; ; iteration++) {
    const raw = vectorsOf(basis, image);
    const kept = withUnitRows(isGuarded ? withColumnPower(centred(raw), 0.5) : columnsOf(raw, 0, dimensions));
    const vectors = weighting === "association" ? withOtherForms(corpus, kept) : kept;
    const sampled = pairs.map(([a, b]) => dotProduct(rowOf(vectors, a), rowOf(vectors, b)));
    const mean = (figure: (value: number, at: number) => number): number =>
      sampled.map(figure).reduce((sum, value) => sum + value) / SAMPLE;
    const change = mean((value, at) => Math.abs(value - (earlier[at] ?? 0)));
    yield { vectors, meanSimilarity: mean((value) => value), change };
    if (iteration === iterations || (iteration > 0 && change < tolerance)) return;
    earlier = sampled;
    basis = withColumnPower(raw, 0);
    image = enlightenedTimes(
      table,
      withUnitRows(columnsOf(kept, 0, TOKEN_DIMENSIONS)),
      basis,
      isGuarded ? BINARY_SHARE : 0,
    );
  }
}
