import { parse } from "csv-parse/sync";
import { NO_REFERENCE_DATA, type ReferenceData } from "@/lib/catalog/heading";
import { bufferSource } from "@/lib/files/source";
import { readSheet } from "@/lib/files/xlsx/read-sheet";
import { crossReferencesOf } from "./cross-references";
import type { PackFile, PackName } from "./packs";

// The checksum fixes each file's layout, so nothing here validates it.
type ManualRow = Record<"sic_code" | "sic_name" | "sic_description" | "sic_examples", string>;
type GoodsRow = Record<"section" | "hscode" | "description", string>;

function parseManual(bytes: Buffer): Partial<ReferenceData> {
  const rows = parse<ManualRow>(bytes, { columns: true });
  const byCode = rows.toSorted((a, b) => a.sic_code.localeCompare(b.sic_code));
  return {
    descriptions: byCode.map((row) => ({
      code: row.sic_code,
      title: row.sic_name.trim(),
      text: row.sic_description.trim(),
    })),
    manualHeadings: rows
      .flatMap((row) => row.sic_examples.split("\n").map((line) => ({ code: row.sic_code, text: line.trim() })))
      .filter(({ text }) => text),
    crossReferences: byCode.flatMap((row) => crossReferencesOf(row.sic_code, row.sic_description)),
  };
}

async function parseNaicsIndex(bytes: Buffer): Promise<Partial<ReferenceData>> {
  const entries = [];
  for await (const rows of readSheet(bufferSource("The NAICS index", bytes))) {
    entries.push(...rows.map(({ cells: [code = "", text = ""] }) => ({ code: code.trim(), text: text.trim() })));
  }
  // Leaves out the header, and the "see" rows, which have asterisks for a code.
  return { naicsIndex: entries.filter(({ code }) => /^\d{6}$/.test(code)) };
}

function parseGoods(bytes: Buffer): Partial<ReferenceData> {
  // The TOTAL section is Comtrade's bookkeeping: the grand total and its chapter 99 for unspecified goods.
  const rows = parse<GoodsRow>(bytes, { columns: true }).filter((row) => row.section !== "TOTAL");
  return { goods: rows.map((row) => ({ code: row.hscode, text: row.description.trim() })) };
}

const PARSERS = { "sic-manual": parseManual, "naics-index": parseNaicsIndex, goods: parseGoods } satisfies Record<
  PackName,
  unknown
>;

/** What the files hold, in their own words. Headings keep the files' order; the rest is in order of code. */
export async function parsePacks(files: readonly PackFile[]): Promise<ReferenceData> {
  const parts = await Promise.all(files.map(({ pack, bytes }) => PARSERS[pack.name](bytes)));
  return Object.assign({ ...NO_REFERENCE_DATA }, ...parts);
}
