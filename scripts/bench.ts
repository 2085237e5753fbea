import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { program } from "commander";
import { timeEngine } from "./bench/engine";
import { type Figure, figureTable, timed } from "./bench/figures";
import { runEid, withServer } from "./bench/processes";
import { searchMix, timeSearches } from "./bench/searches";
import { DataFolder } from "./eval/sets";

const NEEDED = ["companies/companies.csv", "eval", "reference/packs", "reference/checks"];

async function measure(folder: DataFolder, dataDir: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  const mix = searchMix(folder);

  async function command(name: string, args: string[], target?: number): Promise<void> {
    console.error(`Timing ${name}...`);
    figures.push({ name, times: [await timed(() => runEid(dataDir, args))], target });
  }

  async function serving(layer: string): Promise<void> {
    console.error(`Timing the server, ${layer}...`);
    await withServer(dataDir, async ({ url, readyMs, companies }) => {
      const name = `\`npm start\` until healthy, ${companies.toLocaleString("en-US")} listings, ${layer}`;
      figures.push({ name, times: [readyMs], target: 5000 }, ...(await timeSearches(url, mix, layer)));
    });
  }

  await command("`eid import` into a new folder", ["import", join(folder.path, "companies/companies.csv")], 90_000);
  // The target is for a second start.
  await withServer(dataDir, async () => {});
  await serving("no packs");
  await command("`eid reference install`", ["reference", "install", "--from", join(folder.path, "reference/packs")]);
  await serving("packs");
  await command("`eid search`, packs, no server running", ["search", "-i", "hydraulic cylinders", "-l", "Ohio"]);
  console.error("Timing the matcher...");
  return [...figures, ...(await timeEngine(folder, dataDir))];
}

async function bench(given: string): Promise<void> {
  const path = resolve(process.env.INIT_CWD ?? ".", given);
  const missing = NEEDED.filter((name) => !existsSync(join(path, name)));
  if (missing.length > 0) program.error(`${path} lacks ${missing.join(", ")}.`);
  const dataDir = await mkdtemp(join(tmpdir(), "eid-bench-"));
  try {
    console.log(figureTable(await measure(new DataFolder(path), dataDir)));
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(1)} GiB`;
  console.log(`\n${machine}; ${process.platform} ${process.arch}; Node ${process.version}; the embedded database.`);
}

await program
  .name("npm run bench --")
  .description("Times the import, the start, searches and the matcher, on a temporary store.")
  .argument("<dir>", `folder with ${NEEDED.join(", ")}`)
  .showHelpAfterError()
  .action(bench)
  .parseAsync();
