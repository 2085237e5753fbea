import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { timeEngine } from "./bench/engine";
import { type Figure, figureTable, timed } from "./bench/figures";
import { runEid, withServer } from "./bench/processes";
import { searchMix, suggestionMix, timeRequests } from "./bench/searches";
import { runOnDataFolder } from "./eval/command";
import type { DataFolder } from "./eval/sets";

async function measure(folder: DataFolder, dataDir: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  const searches = searchMix(folder);
  const suggestions = suggestionMix(folder);

  async function command(name: string, args: string[], target?: number): Promise<void> {
    console.error(`Timing ${name}...`);
    figures.push({ name, times: [await timed(() => runEid(dataDir, args))], target });
  }

  async function serving(layer: string): Promise<void> {
    console.error(`Timing the server, ${layer}...`);
    await withServer(dataDir, async ({ url, readyMs, companies }) => {
      const name = `\`npm start\` until healthy, ${companies.toLocaleString("en-US")} listings, ${layer}`;
      figures.push({ name, times: [readyMs], target: 5000 });
      figures.push(...(await timeRequests(url, "search", searches, layer)));
      figures.push(...(await timeRequests(url, "suggest", suggestions, layer)));
    });
  }

  const samplesDir = join(dataDir, "samples");
  await withServer(samplesDir, async () => {});
  await withServer(samplesDir, async ({ readyMs }) => {
    figures.push({ name: "`npm start` until healthy, the sample listings", times: [readyMs], target: 5000 });
  });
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

async function bench(folder: DataFolder): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), "eid-bench-"));
  try {
    console.log(figureTable(await measure(folder, dataDir)));
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(1)} GiB`;
  console.log(`\n${machine}; ${process.platform} ${process.arch}; Node ${process.version}; the embedded database.`);
}

await runOnDataFolder(
  "bench",
  "Times the import, the start, searches, suggestions and the matcher, on a temporary store.",
  bench,
);
