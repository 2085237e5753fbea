import { resolve } from "node:path";
import { program } from "commander";
import { loadCatalog } from "@/lib/catalog/catalog";
import { INDUSTRY_TYPES } from "@/lib/catalog/industry-type";
import type { Industry } from "@/lib/catalog/sic-tree";
import { isEidError } from "@/lib/errors";
import { compareCatalog, type Finding, passes } from "./check-catalog/findings";
import { readCheckTables } from "./check-catalog/tables";

const MISSES_SHOWN = 12;

function printFinding(finding: Finding, limit: number): void {
  const { subject, total, misses, required } = finding;
  const agreed = total - misses.length;
  const verdict = required === 0 ? "note" : passes(finding) ? "ok" : "FAIL";
  const bar = required === 0 ? "" : `; needs ${required * 100}%`;
  console.log(
    `${verdict.padEnd(5)}${subject}: ${agreed} of ${total} (${((100 * agreed) / (total || 1)).toFixed(1)}%${bar})`,
  );
  for (const miss of misses.slice(0, limit)) console.log(`       ${miss}`);
  if (misses.length > limit) console.log(`       and ${misses.length - limit} more; --all lists them`);
}

function printTerms(label: string, industries: readonly Industry[]): void {
  const terms = industries.flatMap((industry) => industry.terms).length;
  console.log(`${label.padEnd(16)}${String(industries.length).padStart(10)}${String(terms).padStart(8)}`);
}

function check(folder: string, { all }: { all?: boolean }): void {
  const catalog = loadCatalog();
  const findings = compareCatalog(catalog, readCheckTables(resolve(process.env.INIT_CWD ?? ".", folder)));
  for (const finding of findings) printFinding(finding, all ? Infinity : MISSES_SHOWN);
  console.log("\nType            Industries   Terms");
  const { industries } = catalog.sic;
  for (const type of INDUSTRY_TYPES)
    printTerms(
      type,
      industries.filter((industry) => industry.type === type),
    );
  printTerms("all", industries);
  if (!findings.every(passes)) process.exitCode = 1;
}

try {
  program
    .name("npm run check:catalog --")
    .description("Reports how the built-in catalogue agrees with the official tables.")
    .argument("<dir>", "folder with sic_nodes.csv and sic_naics.csv")
    .option("--all", "list every disagreement")
    .showHelpAfterError()
    .action(check)
    .parse();
} catch (error) {
  if (!isEidError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
