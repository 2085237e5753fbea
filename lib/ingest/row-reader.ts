import { LITERAL_MARK } from "@/lib/files/write-csv";
import { cellText, oneLine, quoted } from "./cell-text";
import type { Column, Header } from "./columns";
import { splitList } from "./lists";

const PLACEHOLDER = /^(#?n\/a|#na|n\.?a\.?|null|nan|none|nil|unknown|tbd|not (available|applicable)|[-–—?.]+)$/i;
const SPREADSHEET_ERROR = /^#(REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|#+)$/;

/** Real values that look like placeholders: Namibia, and companies called NIL or Unknown. */
const REAL_VALUES: Partial<Record<Column, RegExp>> = { country: /^na$/i, name: /^(nan|nil|unknown|tbd)$/i };

/** A cell's text, or the items of the JSON list that it holds. */
export type Content = string | unknown[];

/** Writing a deeply nested value as text would overflow the stack. */
const DEEPEST = 10;

function isNested(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth === 0) return true;
  for (const member of Object.values(value)) if (isNested(member, depth - 1)) return true;
  return false;
}

function jsonList(text: string): unknown[] | undefined {
  if (!text.startsWith("[") || !text.endsWith("]")) return undefined;
  try {
    const list = JSON.parse(text);
    return isNested(list, DEEPEST) ? undefined : list;
  } catch {
    return undefined;
  }
}

/** An item of a JSON list as text. Of an object, that is its code or its name. */
export function itemText(item: unknown): string {
  if (typeof item !== "object" || item === null) return cellText(`${item ?? ""}`);
  const { code, name = JSON.stringify(item) } = item as Record<string, unknown>;
  const text = code ?? name;
  return cellText(typeof text === "object" ? JSON.stringify(text) : `${text}`);
}

/** Whether an import would take this text for something else: a formula, a placeholder or a list. */
export function isMisread(text: string): boolean {
  const isSpecial = PLACEHOLDER.test(text) || SPREADSHEET_ERROR.test(text) || jsonList(text) !== undefined;
  return isSpecial || (/^[=']/.test(text) && cellText(text) !== text);
}

/** One row's cells by column, and what was doubtful in them. */
export class RowReader {
  readonly flags: string[] = [];
  private readonly header: Header;
  private readonly cells: string[];

  constructor(header: Header, cells: string[]) {
    this.header = header;
    this.cells = cells;
  }

  private contentAt(column: Column, position: number): Content | null {
    const cell = this.cells[position];
    if (!cell) return null;
    const text = cellText(cell, column === "website" || column === "email" ? "address" : "label");
    if (cell.startsWith(LITERAL_MARK)) return text || null;
    if (SPREADSHEET_ERROR.test(text)) return this.leaveOut(column, text, "is a spreadsheet's error");
    if (!text || (PLACEHOLDER.test(text) && !REAL_VALUES[column]?.test(text))) return null;
    return jsonList(text) ?? text;
  }

  /** What each filled cell of a column holds, with its header. */
  contents(column: Column): { label: string; content: Content }[] {
    const contents = [];
    for (const position of this.header.positions.get(column) ?? []) {
      const content = this.contentAt(column, position);
      if (content) contents.push({ label: this.header.labels[position] ?? "", content });
    }
    return contents;
  }

  /** With its line breaks. A list's items, and the cells of a column that comes several times, are joined by one. */
  text(column: Column): string | null {
    let text = "";
    for (const { content } of this.contents(column)) {
      const more = typeof content === "string" ? content : content.map(itemText).filter(Boolean).join("\n");
      text += text && more ? `\n${more}` : more;
    }
    return text || null;
  }

  /** The distinct items of a list. One in JSON is not split any further. */
  list(column: Column, separator?: RegExp): string[] {
    const contents = this.contents(column);
    if (contents.length === 0) return [];
    const items = contents.flatMap(({ content }) =>
      typeof content === "string" ? splitList(content, separator) : content.map((item) => oneLine(itemText(item))),
    );
    return [...new Set(items)].filter(Boolean);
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
