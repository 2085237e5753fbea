import { quoted } from "@/lib/ingest/cell-text";
import { type Column, headerOf } from "@/lib/ingest/columns";
import { RowReader } from "@/lib/ingest/row-reader";

/** A form as one row of a file. What a file would leave out is kept by column, to be shown beside its field. */
export class FormRow extends RowReader {
  readonly faults = new Map<Column, string>();

  constructor(cells: [Column, string][]) {
    const columns = cells.map(([column]) => column);
    super(
      headerOf(columns, columns),
      cells.map(([, cell]) => cell),
    );
  }

  override leaveOut(column: Column, text: string, fault: string): null {
    this.faults.set(column, `${quoted(text)} ${fault}.`);
    return null;
  }
}
