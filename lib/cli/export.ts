import { extname } from "node:path";
import { loadCatalog } from "@/lib/catalog/catalog";
import { openDatabase } from "@/lib/db/database";
import { EidError } from "@/lib/errors";
import { exportDirectory } from "@/lib/ingest/export-file";
import { EXPORT_FORMATS } from "@/lib/service/imports/requests";
import { readSettings } from "@/lib/settings";
import { checkOutput, writeOutput } from "./output-file";
import { withProgress } from "./progress";

export async function exportCommand(path: string): Promise<void> {
  const format = EXPORT_FORMATS.find((each) => `.${each}` === extname(path).toLowerCase());
  if (!format) {
    throw new EidError("invalid_file", `The name ${path} gives no format. End it in .csv, .xlsx, .json or .jsonl.`);
  }
  await checkOutput(path);
  const database = await openDatabase(readSettings());
  let count = 0;
  await withProgress("Exporting", async (update) => {
    const bytes = await exportDirectory(database.prisma, format, { sic: loadCatalog().sic }, (done, total) => {
      count = done;
      update(done, total);
    });
    await writeOutput(path, bytes);
  }).finally(() => database.close());
  const note = count === 0 ? " Sample listings are never exported." : "";
  console.log(`Wrote ${count.toLocaleString("en-US")} ${count === 1 ? "company" : "companies"} to ${path}.${note}`);
}
