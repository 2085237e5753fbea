import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { dotProduct, toUnit } from "@/lib/similarity/dense";

/** A matrix, row after row. */
export interface Dense {
  width: number;
  cells: Float32Array;
}

export function zeros(rows: number, width: number): Dense {
  return { width, cells: new Float32Array(rows * width) };
}

export function rowCount({ width, cells }: Dense): number {
  return cells.length / width;
}

/** A view, not a copy. */
export function rowOf({ width, cells }: Dense, row: number): Float32Array {
  return cells.subarray(row * width, (row + 1) * width);
}

function transposed(matrix: Dense): Dense {
  const [rows, { width, cells }] = [rowCount(matrix), matrix];
  const turned = zeros(width, rows);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < width; column++) turned.cells[column * rows + row] = cells[row * width + column] ?? 0;
  return turned;
}

/**
 * A Bᵀ. Learning spends most of its time here. Two rows meet four at once, so that each figure loaded is used several
 * times; ml-matrix keeps a row in each array, in twice the memory, and does one at a time.
 */
export function timesTransposed(a: Dense, b: Dense): Dense {
  const [rows, columns, { width }] = [rowCount(a), rowCount(b), a];
  const [x, y, product] = [a.cells, b.cells, zeros(rows, columns)];
  const out = product.cells;
  const [evenRows, evenColumns] = [rows - (rows % 2), columns - (columns % 4)];
  for (let row = 0; row < evenRows; row += 2) {
    for (let column = 0; column < evenColumns; column += 4) {
      let [s0, s1, s2, s3, t0, t1, t2, t3] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let i = row * width, j = column * width, end = i + width; i < end; i++, j++) {
        const s = x[i] as number;
        const t = x[i + width] as number;
        const y0 = y[j] as number;
        const y1 = y[j + width] as number;
        const y2 = y[j + 2 * width] as number;
        const y3 = y[j + 3 * width] as number;
        s0 += s * y0;
        s1 += s * y1;
        s2 += s * y2;
        s3 += s * y3;
        t0 += t * y0;
        t1 += t * y1;
        t2 += t * y2;
        t3 += t * y3;
      }
      const [first, second] = [row * columns + column, (row + 1) * columns + column];
      out[first] = s0;
      out[first + 1] = s1;
      out[first + 2] = s2;
      out[first + 3] = s3;
      out[second] = t0;
      out[second + 1] = t1;
      out[second + 2] = t2;
      out[second + 3] = t3;
    }
  }
  for (let row = 0; row < rows; row++)
    for (let column = row < evenRows ? evenColumns : 0; column < columns; column++)
      out[row * columns + column] = dotProduct(rowOf(a, row), rowOf(b, column));
  return product;
}

/** Aᵀ B. */
export function crossed(a: Dense, b: Dense): Dense {
  const turned = transposed(a);
  return timesTransposed(turned, a === b ? turned : transposed(b));
}

/** Of a symmetric matrix: its eigenvectors as rows, each times its eigenvalue to a power, the greatest first. */
export function scaledEigenvectors({ width, cells }: Dense, power: number): Dense {
  const { realEigenvalues: values, eigenvectorMatrix } = new EigenvalueDecomposition(
    Matrix.from1DArray(width, width, Array.from(cells)),
    { assumeSymmetric: true },
  );
  const order = values.map((_, at) => at).sort((a, b) => (values[b] ?? 0) - (values[a] ?? 0));
  // Anything smaller is rounding, which a negative power would blow up.
  const least = 1e-6 * Math.max(...values);
  const rows = order.flatMap((at) => {
    const value = values[at] ?? 0;
    return eigenvectorMatrix.getColumn(at).map((cell) => (value > least ? cell * value ** power : 0));
  });
  return { width, cells: Float32Array.from(rows) };
}

/** In place. A row of zeros stays as it is. */
export function withUnitRows(matrix: Dense): Dense {
  for (let row = 0; row < rowCount(matrix); row++) toUnit(rowOf(matrix, row));
  return matrix;
}

/** Adds a row of `terms`, times a factor, to a row of `sums`. Rows are counted in the width of `terms`. */
export function addRow(sums: Dense, to: number, { width, cells }: Dense, from: number, factor: number): void {
  const out = sums.cells;
  for (let i = to * width, j = from * width, end = i + width; i < end; i++, j++)
    out[i] = (out[i] as number) + factor * (cells[j] as number);
}

export function columnsOf(matrix: Dense, from: number, to: number): Dense {
  const { width, cells } = matrix;
  const part = zeros(rowCount(matrix), Math.min(to, width) - from);
  for (let row = 0; row < rowCount(part); row++)
    part.cells.set(cells.subarray(row * width + from, row * width + from + part.width), row * part.width);
  return part;
}
