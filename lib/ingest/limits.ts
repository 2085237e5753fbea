/** In characters. docs/import.md states these. */
export const LIMITS = { name: 300, cell: 20_000, row: 100_000 } as const;

export function pastLimit(what: string, limit: number): string {
  return `${what} is longer than ${limit.toLocaleString("en-US")} characters.`;
}
