import { stripVTControlCharacters } from "node:util";
import { LITERAL_MARK } from "@/lib/files/write-csv";

const HYPERLINK = /^=\s*HYPERLINK\(\s*"((?:[^"]|"")*)"\s*(?:[,;]\s*"((?:[^"]|"")*)"\s*)?\)$/i;
/** Printable ASCII with single spaces, which starts as no formula does: most cells, and they need no work. */
const PLAIN = /^(?:(?![='])[!-~]+(?: [!-~]+)*)?$/;

/** A cell as its author meant it to read. No formula is evaluated; of a hyperlink, one part is taken. */
export function cellText(cell: string, linkPart: "label" | "address" = "label"): string {
  if (PLAIN.test(cell)) return cell;
  const text = stripVTControlCharacters(cell)
    .replace(/[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t])\p{Cc}|[\p{Cs}\u200b\ufeff]/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim()
    .normalize();
  if (cell.startsWith(LITERAL_MARK)) return text;
  const [, address, label] = HYPERLINK.exec(text) ?? [];
  if (address !== undefined) return (linkPart === "label" ? (label ?? address) : address).replaceAll('""', '"').trim();
  // `="01730"` and a leading apostrophe are how exports keep a spreadsheet from reading text as a number or a formula.
  return text.replace(/^="([^"]*)"$/, "$1").replace(/^'(?=[=+\-@]|\d[\d-]*$)/, "");
}

export function oneLine(text: string): string {
  return text.includes("\n") ? text.replace(/\n+/g, " ") : text;
}

/** A value as a message shows it. */
export function quoted(text: string): string {
  return `"${oneLine(text).replace(/^(.{60}).+$/u, "$1…")}"`;
}
