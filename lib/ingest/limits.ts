import { ROW_LIMIT } from "@/lib/files/limits";

export { pastLimit } from "@/lib/files/limits";

/** In characters. docs/import.md states these. */
export const LIMITS = { name: 300, cell: 20_000, row: ROW_LIMIT } as const;
