import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify";
import { EidError } from "@/lib/errors";
import { unitOf } from "@/lib/ingest/table";
import type { Engine } from "@/lib/matching/engine";
import { type ColumnFile, readTextRows } from "./classify-input";
import { startProgress } from "./progress";
import { wouldOverwrite } from "./same-file";
import { plain } from "./terminal-text";

/** Named so that `eid import` takes none of them for a code that the company gave. */
const ADDED_COLUMNS = ["suggested_sic", "suggested_title", "suggested_naics", "confidence", "decision"];
/** A credit of -12.50 is no formula, and must stay a number. */
const NUMBER = /^[-+]?[\d.,]+$/;

async function writeRows(rows: AsyncIterable<string[]>, delimiter: string, output?: string): Promise<void> {
  const isShown = !output && process.stdout.isTTY;
  const csv = stringify({
    delimiter,
    // Without the mark, Excel reads UTF-8 as a legacy encoding.
    bom: Boolean(output),
    cast: { string: (cell) => ({ value: isShown ? plain(cell) : cell, escape_formulas: !NUMBER.test(cell) }) },
  });
  if (!output) return pipeline(rows, csv, process.stdout, { end: false });
  await pipeline(rows, csv, createWriteStream(output)).catch((cause: NodeJS.ErrnoException) => {
    if (cause.path !== output && cause.syscall !== "write") throw cause;
    const message = `Cannot write ${output} (${cause.code}). Give --output a file in a writable folder with free space.`;
    throw new EidError("invalid_file", message, { cause });
  });
}

/** Writes the file's rows, each with its likeliest industry, to `output` or to standard output. */
export async function classifyFile(file: ColumnFile, engine: Engine, output?: string): Promise<void> {
  const { source, table } = file;
  const path = source.name;
  if (wouldOverwrite(path, output)) {
    throw new EidError("invalid_file", `That would overwrite ${path}, the file to classify. Name another output.`);
  }
  const counts = { accept: 0, review: 0, none: 0, skipped: 0 };
  const faults: string[] = [];
  // Rows that scroll by are progress enough, and a bar would garble them.
  const progress = output || !process.stdout.isTTY ? startProgress("Classifying") : undefined;

  async function* classified(): AsyncGenerator<string[]> {
    yield [...table.labels, ...ADDED_COLUMNS];
    let done = 0;
    for await (const { line, cells, text, fault } of readTextRows(file)) {
      progress?.update(++done, table.rowCount);
      if (fault) faults.push(`Skipped ${unitOf(table)} ${line}: ${fault}`);
      const answer = fault ? undefined : engine.classify({ text, limit: 1 });
      const decision = answer?.decision ?? "skipped";
      const best = answer?.suggestions[0];
      counts[decision]++;
      const found = [best?.code, best?.title, best?.naics[0]?.code, best?.confidence.toFixed(2)];
      yield [...cells, ...found.map((value) => value ?? ""), decision];
    }
  }

  await writeRows(classified(), table.dialect.format === "csv" ? table.dialect.delimiter : ",", output).finally(() =>
    progress?.stop(),
  );
  const summary = Object.entries(counts).map(([decision, count]) => `${count.toLocaleString("en-US")} ${decision}`);
  console.error([...faults, `${summary.join(", ")}.`].join("\n"));
  if (counts.accept + counts.review + counts.none === 0) {
    const cure = faults.length > 0 ? "Mend the rows above." : "It has no rows below its header.";
    throw new EidError("invalid_file", `No row of ${path} was classified. ${cure}`);
  }
}
