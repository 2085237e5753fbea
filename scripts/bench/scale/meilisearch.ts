import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { freePort } from "@/test/free-port";
import { thenEnd } from "../processes";
import { getBody } from "../requests";
import type { Question } from "./questions";

export interface Meilisearch {
  version: string;
  pid: number | undefined;
  /** Resolves when the file's listings can be searched. */
  load(path: string): Promise<void>;
  /** Gives its own figure for the time, which is in whole milliseconds, rounded down. */
  search(question: Question): Promise<number>;
}

const FACETS = ["sic", "area", "types", "size"];
/** All else is as Meilisearch comes, so it counts a search's results only up to 1,000. */
const SETTINGS = {
  searchableAttributes: ["name", "products", "details", "description"],
  filterableAttributes: [...FACETS, "majorGroups", "employees", "sales", "founded", "certifications", "_geo"],
  faceting: { maxValuesPerFacet: 8, sortFacetValuesBy: { "*": "count" } },
};
const POLL_MS = 100;

function client(url: string, version: string, pid: number | undefined): Meilisearch {
  const index = `${url}/indexes/listings`;
  async function finished({ taskUid }: { taskUid: number }): Promise<void> {
    for (; ; await setTimeout(POLL_MS)) {
      const { status, error } = JSON.parse(await getBody(`${url}/tasks/${taskUid}`));
      if (status === "succeeded") return;
      if (status === "failed") throw new Error(`Meilisearch: ${error.message}`);
    }
  }
  async function send(
    method: string,
    path: string,
    type: string,
    body: Iterable<string> | AsyncIterable<Buffer>,
  ): Promise<void> {
    const sent = request(index + path, { method, headers: { "content-type": type } });
    const [[response]] = await Promise.all([once(sent, "response"), pipeline(body, sent)]);
    await finished((await json(response)) as { taskUid: number });
  }
  return {
    version,
    pid,
    async load(path): Promise<void> {
      await send("PATCH", "/settings", "application/json", [JSON.stringify(SETTINGS)]);
      await send("POST", "/documents?primaryKey=id", "application/x-ndjson", createReadStream(path));
    },
    async search({ words, condition, offset }): Promise<number> {
      const body = { q: words, filter: condition?.meilisearch, offset, limit: 20, facets: FACETS };
      return JSON.parse(await getBody(`${index}/search`, { body })).processingTimeMs;
    },
  };
}

/** Runs Meilisearch on loopback, with its files in `folder`, for as long as `work` takes. */
export async function withMeilisearch<Result>(
  program: string,
  folder: string,
  work: (meilisearch: Meilisearch) => Promise<Result>,
): Promise<Result> {
  const address = `127.0.0.1:${await freePort()}`;
  const args = ["--no-analytics", "--http-addr", address, "--http-payload-size-limit", "10Gb", "--log-level", "ERROR"];
  const child = spawn(program, args, { cwd: folder, stdio: "ignore" });
  return thenEnd(child, async () => {
    for (; child.exitCode === null; await setTimeout(POLL_MS)) {
      const answer = await getBody(`http://${address}/version`).catch(() => undefined);
      if (answer) return work(client(`http://${address}`, JSON.parse(answer).pkgVersion, child.pid));
    }
    throw new Error("Meilisearch did not start.");
  });
}
