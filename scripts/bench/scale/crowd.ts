import { setTimeout } from "node:timers/promises";
import { timed } from "../figures";
import { megabytesOf, type StartedServer } from "../processes";

export interface CrowdRun {
  times: number[];
  errors: number;
  /** The server's memory at the end of each quarter of the run. */
  megabytes: number[];
}

export const CLIENTS = 50;
const QUARTERS = 4;

/** Each client asks again as soon as it is answered. */
export async function runCrowd(
  { pid }: StartedServer,
  seconds: number,
  search: () => Promise<unknown>,
): Promise<CrowdRun> {
  const run: CrowdRun = { times: [], errors: 0, megabytes: [] };
  const clients = Array.from({ length: CLIENTS }, async () => {
    while (run.megabytes.length < QUARTERS) run.times.push(await timed(() => search().catch(() => run.errors++)));
  });
  while (run.megabytes.length < QUARTERS)
    run.megabytes.push(await setTimeout((1000 * seconds) / QUARTERS).then(() => megabytesOf(pid)));
  await Promise.all(clients);
  return run;
}
