import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { timeEngine } from "./bench/engine";
import { type Figure, figureTable, machine } from "./bench/figures";
import { runEid, type StartedServer, withServer } from "./bench/processes";
import { searchMix, suggestionMix, timeRequests } from "./bench/searches";
import { runOnDataFolder } from "./eval/command";
import type { DataFolder } from "./eval/sets";

function npmStart(dataDir: string, work: (server: StartedServer) => Promise<void>): Promise<void> {
  return withServer({ dataDir }, work, ["npm", "start"]);
}

async function measure(folder: DataFolder, dataDir: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  const searches = searchMix(folder);
  const suggestions = suggestionMix(folder);

  async function command(name: string, args: string[], target?: number): Promise<void> {
    console.error(`Timing ${name}...`);
    figures.push({ name, times: [(await runEid({ dataDir }, args)).ms], target });
  }

  async function serving(layer: string): Promise<void> {
    console.error(`Timing the server, ${layer}...`);
    await npmStart(dataDir, async ({ url, readyMs, companies }) => {
      const name = `\`npm start\` until healthy, ${companies.toLocaleString("en-US")} listings, ${layer}`;
      figures.push({ name, times: [readyMs], target: 5000 });
      figures.push(...(await timeRequests(url, "search", searches, layer)));
      figures.push(...(await timeRequests(url, "suggest", suggestions, layer)));
    });
  }

  const samplesDir = join(dataDir, "samples");
  await npmStart(samplesDir, async () => {});
  await npmStart(samplesDir, async ({ readyMs }) => {
    figures.push({ name: "`npm start` until healthy, the sample listings", times: [readyMs], target: 5000 });
  });
  await command("`eid import` into a new folder", ["import", join(folder.path, "companies/companies.csv")], 90_000);
  // The target is for a second start.
  await npmStart(dataDir, async () => {});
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
  console.log(`\n${machine()}; the embedded database.`);
}

await runOnDataFolder(
  "bench:real",
  "Times the import, the start, searches, suggestions and the matcher, on a temporary store.",
  bench,
);
