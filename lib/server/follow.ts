import { setImmediate, setTimeout } from "node:timers/promises";
import { warmUpAssociations } from "@/lib/associations/static/catalog-grounds";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import type { ListingIndex } from "@/lib/search/listing-index";
import type { LiveIndex } from "@/lib/search/live-index";
import { warmUp } from "@/lib/search/warm-up";

const POLL_MS = 200;
const POLLS_UNTIL_QUIET = 5;
/** Warming up gives way to requests this often. */
const SLICE_MS = 1;
const BUSY_WAIT_MS = 5;

async function* warmingSteps(index: ListingIndex): AsyncGenerator<void> {
  yield* warmUpAssociations(index.engine);
  yield* warmUp(index);
}

async function warmBetweenRequests(index: ListingIndex, isWanted: () => boolean, isBusy: () => boolean): Promise<void> {
  let sliceEnd = 0;
  for await (const _ of warmingSteps(index)) {
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    while (isBusy() && isWanted()) await setTimeout(BUSY_WAIT_MS);
    if (!isWanted()) return;
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/**
 * Keeps the index up to date, warm, tidy and saved, until the returned function is called. Work in hand is then left to
 * fail when the database closes. An outage is logged once.
 */
export function follow(live: LiveIndex, dataDir: string, isBusy: () => boolean): () => void {
  let isStopped = false;
  function report(error: unknown): void {
    if (!isStopped) console.error(explainDatabaseError(error)?.message ?? error);
  }
  async function poll(): Promise<void> {
    let [isFailing, quietPolls] = [false, 0];
    let isWarmed = (): boolean => false;
    while (!(await setTimeout(POLL_MS).then(() => isStopped))) {
      const { index, state } = live;
      if (!isWarmed()) {
        const { engine } = index;
        const isCurrent = (): boolean => live.index === index && index.engine === engine;
        isWarmed = isCurrent;
        warmBetweenRequests(index, () => !isStopped && isCurrent(), isBusy).catch(report);
      }
      try {
        await live.catchUp();
        isFailing = false;
      } catch (error) {
        if (!isFailing) report(error);
        isFailing = true;
      }
      quietPolls = live.state === state ? quietPolls + 1 : 0;
      if (quietPolls !== POLLS_UNTIL_QUIET) continue;
      await live.save(dataDir).catch((error) => report(`The index could not be saved for a quicker start: ${error}`));
      live.tidy().catch(report);
    }
  }
  poll().catch(report);
  return () => {
    isStopped = true;
  };
}
