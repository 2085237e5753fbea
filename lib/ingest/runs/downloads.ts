import type { PrismaClient } from "@/lib/db/generated/client";
import { writeCsv } from "@/lib/files/write-csv";
import type { Cell } from "@/lib/files/xlsx/write-sheet";
import { ATTRIBUTE_PREFIX, type Mapping, mappingOf } from "../columns";
import { type Table, unitOf } from "../table";
import type { CheckedImport } from "./record";
import { type ExplainedRow, readResults } from "./results";

async function* asCells(
  pages: AsyncIterable<ExplainedRow[]>,
  of: (row: ExplainedRow) => Cell[],
): AsyncGenerator<Cell[][]> {
  for await (const rows of pages) yield rows.map(of);
}

/** The file's own headers, but reworded where they would not by themselves be read as they were. */
function selfMappingLabels({ labels }: Table, mapping: Mapping): string[] {
  const own = mappingOf(labels);
  return labels.map((label, at) => {
    const column = mapping[at] ?? null;
    if (column === own[at] && (column || !mappingOf(["products", label])[1])) return label;
    if (column === "product_attribute") return `attribute: ${label}`;
    return column ?? `${label.replace(ATTRIBUTE_PREFIX, "")} (not imported)`;
  });
}

/** The refused rows as they were, each after its problem, as CSV that can be mended and imported with no mapping. */
export function refusedRowsCsv(prisma: PrismaClient, { id, table, mapping }: CheckedImport): AsyncIterable<Buffer> {
  const rows = asCells(readResults(prisma, id, { kind: "refused" }), ({ line, problem, cells = [] }) => [
    `${unitOf(table)} ${line}: ${problem}`,
    ...cells,
    // A short line of a delimited file stays short, so that it is refused until it is mended.
    ...(table.dialect.format === "csv" ? [] : table.labels.slice(cells.length).map(() => "")),
  ]);
  return writeCsv(["import_problem", ...selfMappingLabels(table, mapping)], rows);
}

/** Every row's status and reason. */
export function reportCsv(prisma: PrismaClient, { id, table }: CheckedImport): AsyncIterable<Buffer> {
  const rows = asCells(readResults(prisma, id), ({ line, status, name, slug, problem, reason }) => {
    return [line, status, status !== "refused" && problem ? "yes" : "", name, reason, slug && `/companies/${slug}`];
  });
  return writeCsv([unitOf(table), "status", "flagged", "name", "reason", "page"], rows);
}
