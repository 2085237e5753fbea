import { cellText, oneLine, quoted } from "./cell-text";
import type { Column, Header } from "./columns";

const PLACEHOLDER = /^(#?n\/a|#na|n\.?a\.?|null|nan|none|nil|unknown|tbd|not (available|applicable)|[-–—?.]+)$/i;
const SPREADSHEET_ERROR = /^#(REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

/** Real values that look like placeholders: Namibia, and companies called NIL or Unknown. */
const REAL_VALUES: Partial<Record<Column, RegExp>> = { country: /^na$/i, name: /^(nan|nil|unknown|tbd)$/i };

/** One row's cells by column, and what was doubtful in them. */
export class RowReader {
  readonly flags: string[] = [];
  private readonly header: Header;
  private readonly cells: string[];

  constructor(header: Header, cells: string[]) {
    this.header = header;
    this.cells = cells;
  }

  /** With its line breaks. Cells of a column that comes several times are joined by one. */
  text(column: Column): string | null {
    const linkPart = column === "website" || column === "email" ? "address" : "label";
    const texts = (this.header.positions.get(column) ?? []).flatMap((position) => {
      const text = cellText(this.cells[position] ?? "", linkPart);
      if (SPREADSHEET_ERROR.test(text)) return this.leaveOut(column, text, "is a spreadsheet's error") ?? [];
      return !text || (PLACEHOLDER.test(text) && !REAL_VALUES[column]?.test(text)) ? [] : text;
    });
    return texts.join("\n") || null;
  }

  line(column: Column): string | null {
    const text = this.text(column);
    return text && oneLine(text);
  }

  /** The cell as `read` understands it. One that it cannot is flagged, with an example of what would do. */
  value<T>(column: Column, read: (text: string) => T | undefined, expected: string): T | null {
    const text = this.line(column);
    return text === null ? null : (read(text.normalize("NFKC")) ?? this.leaveOut(column, text, `is not ${expected}`));
  }

  leaveOut(column: Column, text: string, fault: string): null {
    this.flags.push(`${column} ${quoted(text)} ${fault}, and was left out.`);
    return null;
  }
}
