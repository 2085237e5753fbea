import { DIMENSIONS } from "@/lib/lexicon/dictionary";
import { dotProduct, toUnit } from "@/lib/similarity/dense";

/** A lemma in fewer passages gets no vector. */
const LEAST_PASSAGES = 6;
/** Two lemmas that meet only once may do so by chance. */
const LEAST_MEETINGS = 2;
const ITERATIONS = 2;

interface SparseRow {
  columns: Int32Array;
  values: Float32Array;
}

/** The positive pointwise mutual information of lemmas that share a passage: a symmetric matrix. */
function associations(passages: readonly number[][], size: number): SparseRow[] {
  const holding = Array.from({ length: size }, (): number[][] => []);
  const totals = new Float64Array(size);
  for (const passage of passages) {
    for (const word of passage) {
      holding[word]?.push(passage);
      totals[word] = (totals[word] ?? 0) + passage.length - 1;
    }
  }
  const total = totals.reduce((sum, each) => sum + each, 0);
  const meetings = new Int32Array(size);
  return holding.map((own, word) => {
    const met: number[] = [];
    for (const passage of own) {
      for (const other of passage) {
        if (meetings[other] === 0) met.push(other);
        meetings[other] = (meetings[other] ?? 0) + 1;
      }
    }
    const columns: number[] = [];
    const values: number[] = [];
    for (const other of met) {
      const count = meetings[other] ?? 0;
      meetings[other] = 0;
      if (other === word || count < LEAST_MEETINGS) continue;
      const information = Math.log((count * total) / ((totals[word] ?? 1) * (totals[other] ?? 1)));
      if (information <= 0) continue;
      columns.push(other);
      values.push(information);
    }
    return { columns: new Int32Array(columns), values: new Float32Array(values) };
  });
}

/** The matrix times each of the basis's vectors. */
function multiply(matrix: readonly SparseRow[], basis: readonly Float32Array[]): Float32Array[] {
  return basis.map((vector) => {
    const product = new Float32Array(matrix.length);
    matrix.forEach(({ columns, values }, row) => {
      let sum = 0;
      for (let at = 0; at < columns.length; at++) sum += (values[at] ?? 0) * (vector[columns[at] ?? 0] ?? 0);
      product[row] = sum;
    });
    return product;
  });
}

/** Modified Gram-Schmidt, in place. */
function orthonormalise(basis: Float32Array[]): Float32Array[] {
  basis.forEach((vector, at) => {
    for (const earlier of basis.slice(0, at)) {
      const along = dotProduct(vector, earlier);
      for (let cell = 0; cell < vector.length; cell++)
        vector[cell] = (vector[cell] ?? 0) - along * (earlier[cell] ?? 0);
    }
    toUnit(vector);
  });
  return basis;
}

/** Subspace iteration towards the leading eigenvectors. It starts from sums of columns, so every build ends alike. */
function leadingSubspace(matrix: readonly SparseRow[]): Float32Array[] {
  let basis: Float32Array[] = Array.from({ length: DIMENSIONS }, (_, axis) =>
    Float32Array.from(matrix, (_, row) => (row % DIMENSIONS === axis ? 1 : 0)),
  );
  for (let pass = 0; pass < ITERATIONS; pass++) basis = orthonormalise(multiply(matrix, multiply(matrix, basis)));
  return basis;
}

/** Word vectors by latent semantic analysis of which lemmas share a passage, with each lemma's rarity. */
export function learnVectors(
  passages: readonly number[][],
  lemmaCount: number,
): { rarity: Float32Array; row: Int32Array; vectors: Int8Array } {
  const distinct = passages.map((passage) => [...new Set(passage)]);
  const frequency = new Int32Array(lemmaCount);
  for (const passage of distinct) for (const lemma of passage) frequency[lemma] = (frequency[lemma] ?? 0) + 1;
  let size = 0;
  const row = frequency.map((count) => (count < LEAST_PASSAGES ? -1 : size++));
  const inRows = distinct.map((passage) => passage.map((lemma) => row[lemma] ?? -1).filter((word) => word >= 0));
  const basis = leadingSubspace(associations(inRows, size));
  const vectors = new Int8Array(size * DIMENSIONS);
  const vector = new Float32Array(DIMENSIONS);
  for (let word = 0; word < size; word++) {
    for (let axis = 0; axis < DIMENSIONS; axis++) vector[axis] = basis[axis]?.[word] ?? 0;
    vectors.set(
      toUnit(vector).map((value) => Math.round(127 * value)),
      word * DIMENSIONS,
    );
  }
  return { rarity: Float32Array.from(frequency, (count) => Math.log(passages.length / (count + 1))), row, vectors };
}
