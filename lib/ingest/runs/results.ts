import { inflateSync } from "node:zlib";
import type { Prisma, PrismaClient } from "@/lib/db/generated/client";
import { MOST_PRODUCTS } from "@/lib/directory/profile";
import type { SaveOutcome } from "@/lib/directory/save";
import type { Entry } from "../entries";
import { compress } from "./stored-file";

export type RowStatus = SaveOutcome["outcome"] | "refused";

/** A flagged row was imported, but a value of it was left out or is in doubt. */
export type RowKind = RowStatus | "flagged";

export interface RowResult {
  line: number;
  status: RowStatus;
  name: string;
  /** Of its company, once that is stored. */
  slug: string;
  /** Why it was refused, or what is worth a look. Empty for any other row. */
  problem: string;
  /** Of a refused row. */
  cells?: string[];
}

/** A row by its status, and what the status means where nothing more is to be said. */
export type ExplainedRow = RowResult & { reason: string };

type Packed = [line: number, status: RowStatus, name: string, slug: string, problem: string, cells?: string[]];

const MEANINGS: Record<RowStatus, string> = {
  created: "A new company.",
  updated: "Already listed; the row's values replace the stored ones.",
  unchanged: "Already listed with these values.",
  duplicate: "The same company as an earlier row; its products are added and blanks filled.",
  refused: "",
};

function problemsOf({ unknownCodes, keptCorrections, doubts, status, wasFull }: SaveOutcome): string[] {
  const problems = unknownCodes.map((code) => `${code} leads to no industry; it is kept as given.`);
  if (keptCorrections.length > 0) {
    const fields = keptCorrections.map((field) => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
    problems.push(`An admin's correction was kept: ${fields.join(", ")}.`);
  }
  if (doubts.includes("duplicate")) problems.push("It may be a company that is already listed, and waits for review.");
  if (status === "deleted")
    problems.push("The company was deleted, so the row was left out. Restore it to list it again.");
  else if (status !== "published") problems.push("Staff have unpublished the company, so buyers do not see it.");
  if (wasFull) problems.push(`The company has ${MOST_PRODUCTS.toLocaleString("en-US")} products, and takes no more.`);
  return problems;
}

/** `outcomes` has one for each entry that was not refused. */
export function resultsOf(entries: Entry[], outcomes: SaveOutcome[]): RowResult[] {
  let next = 0;
  return entries.map((entry) => {
    const { line } = entry;
    if ("refusal" in entry) {
      return { line, status: "refused", name: entry.name, slug: "", problem: entry.refusal, cells: entry.cells };
    }
    const saved = outcomes[next++];
    if (!saved) throw new Error(`The save gave no outcome for line ${line}.`);
    const problem = [...entry.flags, ...problemsOf(saved)].join(" ");
    return { line, status: saved.outcome, name: entry.profile.name, slug: saved.slug, problem };
  });
}

export function isOfKind({ status, problem }: RowResult, kind: RowKind): boolean {
  return kind === "flagged" ? status !== "refused" && problem !== "" : status === kind;
}

/** One table row for a whole batch. */
export async function writeResults(tx: Prisma.TransactionClient, importId: number, rows: RowResult[]): Promise<void> {
  const kinds: RowKind[] = [...new Set(rows.map(({ status }) => status))];
  if (rows.some((row) => isOfKind(row, "flagged"))) kinds.push("flagged");
  const packed = rows.map(({ line, status, name, slug, problem, cells }) =>
    cells ? [line, status, name, slug, problem, cells] : [line, status, name, slug, problem],
  );
  const results = await compress(Buffer.from(JSON.stringify(packed)));
  await tx.importBatch.createMany({ data: [{ importId, lastLine: rows.at(-1)?.line ?? 0, kinds, results }] });
}

/** The rows past line `after`, of one kind or of all, a batch at a time. */
export async function* readResults(
  prisma: PrismaClient,
  importId: number,
  { kind, after = 0 }: { kind?: RowKind; after?: number } = {},
): AsyncGenerator<ExplainedRow[]> {
  for (let line = after; ;) {
    const batch = await prisma.importBatch.findFirst({
      where: { importId, lastLine: { gt: line }, kinds: kind && { has: kind } },
      orderBy: { lastLine: "asc" },
    });
    if (!batch) return;
    const packed: Packed[] = JSON.parse(inflateSync(batch.results).toString());
    yield packed
      .map(([line, status, name, slug, problem, cells]) => {
        return { line, status, name, slug, problem, cells, reason: problem || MEANINGS[status] };
      })
      .filter((row) => row.line > after && (!kind || isOfKind(row, kind)));
    line = batch.lastLine;
  }
}

/** Up to `limit` of them, without their cells. */
export async function firstResults(pages: AsyncIterable<ExplainedRow[]>, limit: number): Promise<ExplainedRow[]> {
  const found: ExplainedRow[] = [];
  for await (const rows of pages) {
    found.push(...rows.slice(0, limit - found.length).map((row) => ({ ...row, cells: undefined })));
    if (found.length === limit) break;
  }
  return found;
}
