import { readFileSync, writeFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { packagePath } from "@/lib/paths";
import { ablationTable } from "./eval/ablation";
import { evaluateClassification } from "./eval/classification";
import { runOnDataFolder } from "./eval/command";
import { FOLDS, fitFolds, heldOutEngines } from "./eval/folds";
import { evaluateHeadings } from "./eval/headings";
import { fillSections } from "./eval/markdown";
import type { DataFolder } from "./eval/sets";
import { evaluateSuppliers } from "./eval/suppliers";
import { runThesisExperiments, thesisRunsReport } from "./eval/thesis-runs";
import { Trainer } from "./fit/trainer";

const DOCUMENT = "docs/evaluation.md";
/** Outside version control: it quotes the evaluation sets. */
const FAILURES = "build/failures.csv";

async function evaluate(folder: DataFolder): Promise<void> {
  console.error(`Fitting the default model ${FOLDS} times, each without one fold...`);
  const trainer = await Trainer.open(folder);
  const fits = fitFolds(trainer);
  const withPacks = heldOutEngines(trainer.parts("all packs"), fits);
  const builtIn = heldOutEngines(trainer.parts("built-in"), fits);
  const queries = folder.tradeQueries();

  console.error("Headings...");
  const headings = await evaluateHeadings(queries, withPacks, builtIn);
  const runs = thesisRunsReport(runThesisExperiments(queries, withPacks("").headingsFrom("sic-manual")));
  console.log(`${headings.table}\n`);
  console.error("Classification...");
  const classification = await evaluateClassification(
    trainer.sets.filter(({ isScored }) => isScored),
    withPacks,
    builtIn,
  );
  console.log(`${classification.table}\n\n${classification.decisions}\n`);
  console.error("Supplier ranking...");
  const suppliers = await evaluateSuppliers(folder, withPacks, builtIn);
  console.log(`${suppliers.table}\n`);
  console.error("Each signal left out in turn...");
  const signals = ablationTable(trainer, fits);
  console.log(`${signals}\n`);

  const { decisions, calibration } = classification;
  const sections = {
    headings: headings.table,
    weakest: headings.weakest,
    classification: classification.table,
    decisions,
    calibration,
    suppliers: suppliers.table,
    signals,
    runs,
  };
  writeFileSync(packagePath(DOCUMENT), fillSections(readFileSync(packagePath(DOCUMENT), "utf8"), sections));
  writeFileSync(packagePath("docs/recall-precision.svg"), headings.plot);
  const failures = [headings, classification, suppliers].flatMap((part) => part.failures);
  writeFileSync(packagePath(FAILURES), stringify(failures, { header: true, bom: true, escape_formulas: true }));
  console.log(`Wrote ${DOCUMENT} and its plot, and every failure to ${FAILURES}.`);
}

await runOnDataFolder(
  "eval",
  `Measures match quality beside its peers, and writes the tables of ${DOCUMENT}.`,
  evaluate,
);
