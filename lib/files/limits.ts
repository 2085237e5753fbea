import { EidError } from "@/lib/errors";

/** In characters. A longer row is refused alone. docs/import.md states this and the other limits. */
export const ROW_LIMIT = 100_000;

/** A file past one of these is refused whole, before any of it is published. */
export const FILE_LIMITS = {
  bytes: 1_000_000_000,
  rows: 2_000_000,
  columns: 1000,
  /** Characters of one line, cell or record: what a reader must hold at once. */
  stretch: 1_000_000,
} as const;

export function pastLimit(what: string, limit: number): string {
  return `${what} is longer than ${limit.toLocaleString("en-US")} characters.`;
}

export function tooLarge(name: string): EidError {
  return new EidError("file_too_large", `${name} holds more than 1 GB. Split it into several files.`);
}

export function tooMany(name: string, what: "rows" | "columns"): EidError {
  const cure = what === "rows" ? "Split it into several files." : "Remove those that are not about companies.";
  const most = FILE_LIMITS[what].toLocaleString("en-US");
  return new EidError("file_too_large", `${name} has more than ${most} ${what}. ${cure}`);
}

export function tooLong(name: string, what: string): EidError {
  const fault = pastLimit(`${what} of ${name}`, FILE_LIMITS.stretch);
  return new EidError("file_too_large", `${fault} Shorten or remove it.`);
}
