import type { Column } from "../columns";

/** What a site says of its company, as the cells of a row that the readers of files then normalise. */
export type Cells = Partial<Record<Column, string>>;

export function filled(cells: Cells): Cells {
  return Object.fromEntries(Object.entries(cells).filter(([, text]) => text));
}
