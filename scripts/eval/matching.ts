import { writeFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { packagePath } from "@/lib/paths";
import { Trainer } from "../fit/trainer";
import { ablationTable } from "./ablation";
import { evaluateClassification } from "./classification";
import { FOLDS, fitFolds, heldOutEngines } from "./folds";
import { evaluateHeadings } from "./headings";
import { evaluateLearnedWords } from "./learned-words";
import type { DataFolder } from "./sets";
import { evaluateSuppliers } from "./suppliers";
import { runThesisExperiments, thesisRunsReport } from "./thesis-runs";

/** Outside version control: it quotes the evaluation sets. */
const FAILURES = "build/failures.csv";

/** Headings, classification and supplier ranking. It also writes the plot and the list of failures. */
export async function evaluateMatching(folder: DataFolder): Promise<Record<string, string>> {
  console.error(`Fitting the default model ${FOLDS} times, each without one fold...`);
  const trainer = await Trainer.open(folder);
  const fits = fitFolds(trainer);
  const withPacks = heldOutEngines(trainer.parts("all packs"), fits);
  const builtIn = heldOutEngines(trainer.parts("built-in"), fits);
  const scoredSets = trainer.sets.filter(({ isScored }) => isScored);
  const queries = folder.tradeQueries();

  console.error("Headings...");
  const headings = await evaluateHeadings(queries, withPacks, builtIn);
  const runs = thesisRunsReport(runThesisExperiments(queries, withPacks("").headingsFrom("sic-manual")));
  console.error("Classification...");
  const classification = await evaluateClassification(scoredSets, withPacks, builtIn);
  console.error("Supplier ranking...");
  const suppliers = await evaluateSuppliers(folder, withPacks, builtIn);
  console.error("Each signal left out in turn...");
  const signals = ablationTable(trainer, fits);

  const { decisions, calibration } = classification;
  const sections = {
    headings: headings.table,
    weakest: headings.weakest,
    classification: classification.table,
    decisions,
    calibration,
    suppliers: suppliers.table,
    signals,
    "learned-words": evaluateLearnedWords(folder, scoredSets, fits),
    runs,
  };
  writeFileSync(packagePath("docs/recall-precision.svg"), headings.plot);
  const failures = [headings, classification, suppliers].flatMap((part) => part.failures);
  writeFileSync(packagePath(FAILURES), stringify(failures, { header: true, bom: true, escape_formulas: true }));
  return sections;
}
