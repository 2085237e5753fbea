/** A row of a table or a record of JSON. Readers give those that are not empty, many at a time. */
export interface Row {
  /** The line where it starts, its row in a sheet, or its place in a JSON list; counting from 1. */
  line: number;
  cells: string[];
  /** In a delimited file, the lines that it takes up. */
  lines?: string[];
  /** Why its cells cannot be trusted. */
  problem?: string;
}

export function isFilled({ cells, problem }: Row): boolean {
  return Boolean(problem) || cells.some((cell) => cell.trim());
}

/** In characters. */
export function lengthOf({ cells }: Row): number {
  return cells.reduce((sum, cell) => sum + cell.length, 0);
}
