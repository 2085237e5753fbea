import { buffer } from "node:stream/consumers";
import type { PrismaClient } from "@/lib/db/generated/client";
import type { Company, Product } from "@/lib/directory/profile";
import { companiesById } from "@/lib/directory/read-companies";
import { writeCsv } from "@/lib/files/write-csv";
import { type Cell, checkSheetRows, writeSheet } from "@/lib/files/xlsx/write-sheet";
import type { OnProgress } from "@/lib/jobs/run";
import { BUYER_COLUMNS, type ExportColumns, type ExportContext, listCell, WHOLE_COLUMNS } from "./export-columns";

export type ExportFormat = "csv" | "xlsx" | "json" | "jsonl";

type Pages = Iterable<Company[]> | AsyncIterable<Company[]>;

const PAGE = 500;
/** In characters of JSON: well within what a cell of Excel, and a row of an import, may hold. */
const PRODUCTS_A_ROW = 30_000;
const EXPORTED = { status: "published", isSample: false } as const;

/** A company with more products than one row holds takes several, which an import joins again. */
function inRows(company: Company): Company[] {
  const parts: Product[][] = [[]];
  let length = 0;
  for (const product of company.products) {
    const own = JSON.stringify(product).length;
    if (length > 0 && length + own > PRODUCTS_A_ROW) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(product);
    length += own + 1;
  }
  return parts.map((products) => ({ ...company, products }));
}

async function* tableRows(pages: Pages, columns: ExportColumns, context: ExportContext): AsyncGenerator<Cell[][]> {
  const readers = Object.entries(columns);
  for await (const companies of pages) {
    yield companies.flatMap(inRows).map((company) =>
      readers.map(([column, read]) => {
        const value = read(company, context);
        return Array.isArray(value) ? listCell(value, column) : value;
      }),
    );
  }
}

async function* writeJson(pages: Pages, context: ExportContext, isOneList: boolean): AsyncGenerator<Buffer> {
  const readers = Object.entries(WHOLE_COLUMNS).filter(([column]) => !/^(wanted_products|product_data)$/.test(column));
  let count = 0;
  if (isOneList) yield Buffer.from("[");
  for await (const companies of pages) {
    const records = companies.flatMap(inRows).map((company) => {
      const record = Object.fromEntries(readers.map(([column, read]) => [column, read(company, context)]));
      const json = JSON.stringify({ ...record, products: company.products });
      return isOneList ? `${count++ > 0 ? "," : ""}\n${json}` : `${json}\n`;
    });
    yield Buffer.from(records.join(""));
  }
  if (isOneList) yield Buffer.from("\n]\n");
}

function writeTable(
  format: "csv" | "xlsx",
  pages: Pages,
  columns: ExportColumns,
  context: ExportContext,
): AsyncIterable<Buffer> {
  return (format === "csv" ? writeCsv : writeSheet)(Object.keys(columns), tableRows(pages, columns, context));
}

/** A buyer's choice of companies. No cell of it is a formula. */
export async function writeExport(
  format: "csv" | "xlsx",
  companies: Company[],
  context: ExportContext,
): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await buffer(writeTable(format, [companies], BUYER_COLUMNS, context)));
}

/** Every field of each company, so that an import of it makes the same companies. */
export function writeWhole(format: ExportFormat, pages: Pages, context: ExportContext): AsyncIterable<Buffer> {
  if (format === "json" || format === "jsonl") return writeJson(pages, context, format === "json");
  return writeTable(format, pages, WHOLE_COLUMNS, context);
}

/** The published companies, read a page at a time as the bytes are taken. Samples are never among them. */
export async function exportDirectory(
  prisma: PrismaClient,
  format: ExportFormat,
  context: ExportContext,
  onProgress?: OnProgress,
): Promise<AsyncIterable<Buffer>> {
  const total = await prisma.company.count({ where: EXPORTED });
  if (format === "xlsx") checkSheetRows(total);
  async function* pages(): AsyncGenerator<Company[]> {
    for (let after = 0, done = 0; ;) {
      const where = { ...EXPORTED, id: { gt: after } };
      const found = await prisma.company.findMany({ where, select: { id: true }, orderBy: { id: "asc" }, take: PAGE });
      const ids = found.map(({ id }) => id);
      if (ids.length === 0) return;
      yield await companiesById(prisma, ids);
      after = Math.max(...ids);
      done += ids.length;
      onProgress?.(done, total);
    }
  }
  return writeWhole(format, pages(), context);
}
