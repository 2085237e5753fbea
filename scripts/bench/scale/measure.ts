import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { Dice } from "@/lib/samples/dice";
import { snapshotPath } from "@/lib/search/snapshot";
import type { StoreSettings } from "@/lib/settings";
import { temporaryStore } from "@/test/stores";
import { timed } from "../figures";
import { companiesAt, megabytesOf, type Run, runEid, withServer } from "../processes";
import { getBody } from "../requests";
import { type CrowdRun, runCrowd } from "./crowd";
import { withEngine } from "./engine-time";
import { timeFeatures } from "./features";
import { loadFullText, searchFullText } from "./full-text";
import { benchListings, writeListings } from "./listings";
import { withMeilisearch } from "./meilisearch";
import { eidParameters, type Question, questioner } from "./questions";

export interface Options {
  meilisearch: string;
  /** None for no crowd. */
  crowdSeconds: number | undefined;
}

/** In milliseconds. Postgres is asked only the first few of each kind, being slow. */
export interface SearchTimes {
  kind: string;
  eidEngine: number;
  eidHttp: number;
  meiliEngine: number;
  meiliHttp: number;
  postgres?: number;
}

export interface Measured {
  size: number;
  peers: string;
  searches: SearchTimes[];
  /** Over HTTP, while further listings are imported. */
  duringImport: number[];
  features: Map<string, number[]>;
  runs: Map<string, Partial<Run>>;
  crowd: CrowdRun | undefined;
}

const SAMPLE = 10_000;
const [WARM_UP, TIMED, FOR_POSTGRES] = [10, 60, 4];
const POLL_MS = 100;

async function until(isSo: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await isSo())) await setTimeout(POLL_MS);
}

async function connected({ databaseUrl }: StoreSettings): Promise<pg.Client> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return client;
}

/** With a server running, from the command until that server finds every company. */
function timeImport(store: StoreSettings, file: string): Promise<Run> {
  return withServer(store, async ({ url }) => {
    const start = performance.now();
    const { megabytes } = await runEid(store, ["import", file]);
    const client = await connected(store);
    const { rows } = await client.query("SELECT count(*)::int FROM company").finally(() => client.end());
    await until(async () => (await companiesAt(url)) === rows[0].count);
    const ms = performance.now() - start;
    await until(() => existsSync(snapshotPath(store.dataDir)));
    return { ms, megabytes };
  });
}

async function measureIn(store: StoreSettings, postgres: pg.Client, size: number, options: Options): Promise<Measured> {
  const step = (name: string): void => console.error(`${size.toLocaleString("en-US")} listings: ${name}...`);
  const path = (name: string): string => join(store.dataDir, name);
  const [own, peers, later] = [path("own.jsonl"), path("peers.jsonl"), path("later.jsonl")];
  const dice = new Dice(size);
  const sample = [...benchListings(Math.min(size, SAMPLE))];
  const draw = questioner(sample, dice);
  const runs: Measured["runs"] = new Map();

  step("generating");
  await writeListings(size, Math.max(SAMPLE, size / 20), [own, peers, later]);
  step("importing into EID");
  runs.set("Import until searchable", await timeImport(store, own));
  step("importing into Postgres full-text");
  runs.set("The same, Postgres full-text", { ms: await timed(() => loadFullText(postgres, peers)) });
  step("export and backup");
  runs.set("`eid export`, CSV", await runEid(store, ["export", path("export.csv")]));
  runs.set("`eid backup`", await runEid(store, ["backup", path("backup")]));
  runs.set("`eid search`", await runEid(store, ["search", "hydraulic cylinders in Ohio"]));

  return withMeilisearch(options.meilisearch, store.dataDir, async (meilisearch) => {
    step("importing into Meilisearch");
    const ms = await timed(() => meilisearch.load(peers));
    runs.set("The same, Meilisearch", { ms, megabytes: await megabytesOf(meilisearch.pid) });
    const { rows } = await postgres.query("SHOW server_version");
    await postgres.query("CHECKPOINT");

    return withServer(store, async (server) => {
      const search = (question: Question): Promise<string> =>
        getBody(`${server.url}/api/v1/search?${new URLSearchParams(eidParameters(question))}`);
      step("searching");
      // The engines take turns on each question, so that a slow minute of the machine falls on all alike.
      const searches = await withEngine(store, async (timeEngine) => {
        async function timeAll(questions: Question[]): Promise<(SearchTimes & Question)[]> {
          const all = [];
          for (const question of questions) {
            const [eidEngine, eidHttp] = [await timeEngine(question), await timed(() => search(question))];
            const start = performance.now();
            const meiliEngine = await meilisearch.search(question);
            all.push({ ...question, eidEngine, eidHttp, meiliEngine, meiliHttp: performance.now() - start });
          }
          return all;
        }
        await timeAll(draw(WARM_UP));
        return timeAll(draw(TIMED));
      });
      for (const kind of new Set(searches.map(({ kind }) => kind))) {
        for (const times of searches.filter((each) => each.kind === kind).slice(0, FOR_POSTGRES))
          times.postgres = await timed(() => searchFullText(postgres, times));
      }
      step("other features");
      const features = await timeFeatures(store, server, sample, dice);
      runs.set("Restart until ready; the web process", {
        ms: server.readyMs,
        megabytes: await megabytesOf(server.pid),
      });

      const waiting: Question[] = [];
      const searchNext = (): Promise<string> => {
        if (waiting.length === 0) waiting.push(...questioner(sample, dice)(TIMED));
        return search(waiting.pop() as Question);
      };
      step("a crowd of clients");
      const crowd = options.crowdSeconds ? await runCrowd(server, options.crowdSeconds, searchNext) : undefined;
      step("searching during an import");
      let isImporting = true;
      const importing = runEid(store, ["import", later]).finally(() => {
        isImporting = false;
      });
      await until(async () => !isImporting || (await companiesAt(server.url)) > server.companies);
      const duringImport: number[] = [];
      while (isImporting) duringImport.push(await timed(searchNext));
      await importing;
      const versions = `Meilisearch ${meilisearch.version}; Postgres ${rows[0].server_version.split(" ")[0]}`;
      return { size, peers: versions, searches, duringImport, features, runs, crowd };
    });
  });
}

/** Times every feature on so many listings, in temporary stores. */
export async function measure(size: number, options: Options): Promise<Measured> {
  const [own, peer] = [await temporaryStore("server"), await temporaryStore("server")];
  const postgres = await connected(peer.settings);
  try {
    return await measureIn(own.settings, postgres, size, options);
  } finally {
    await postgres.end();
    await Promise.all([own.remove(), peer.remove()]);
  }
}
