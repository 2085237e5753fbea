import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { program } from "commander";
import { packagePath } from "@/lib/paths";
import { type Measured, measure } from "./bench/scale/measure";
import { report } from "./bench/scale/report";
import { fillSections } from "./eval/markdown";

const DOCUMENT = "docs/performance.md";
const LEAST_SIZE = 10_000;

const { sizes, meilisearch, crowd, write } = program
  .name("npm run bench --")
  .description("Times every feature on generated listings in a temporary Postgres server, beside two peers.")
  .option("--sizes <counts>", "numbers of listings", "10000,100000,1000000")
  .option("--meilisearch <program>", "Meilisearch's program", "meilisearch")
  .option("--crowd <seconds>", "how long 50 clients search at once, at the last size", "120")
  .option("--write", `put the tables in ${DOCUMENT}`)
  .parse()
  .opts<{ sizes: string; meilisearch: string; crowd: string; write?: true }>();

const counts = sizes.split(",").map(Number);
const crowdSeconds = Number(crowd);
if (!counts.every((size) => Number.isInteger(size) && size >= LEAST_SIZE) || !(crowdSeconds > 0))
  program.error(`--sizes takes whole numbers from ${LEAST_SIZE} up, and --crowd a number above 0.`);
if (spawnSync(meilisearch, ["--version"]).status !== 0)
  program.error(
    `Cannot run "${meilisearch}". Install Meilisearch (conda-forge has it), or name it with --meilisearch.`,
  );

const all: Measured[] = [];
for (const size of counts)
  all.push(await measure(size, { meilisearch, crowdSeconds: size === counts.at(-1) ? crowdSeconds : undefined }));
const sections = report(all, crowdSeconds);
console.log(Object.values(sections).join("\n\n"));
if (write) writeFileSync(packagePath(DOCUMENT), fillSections(readFileSync(packagePath(DOCUMENT), "utf8"), sections));
