import { setImmediate, setTimeout } from "node:timers/promises";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import type { ListingIndex } from "@/lib/search/listing-index";
import type { LiveIndex } from "@/lib/search/live-index";
import { warmUp } from "@/lib/search/warm-up";

const POLL_MS = 200;
/** Warming up gives way to requests this often. */
const SLICE_MS = 1;
const BUSY_WAIT_MS = 5;

async function warmBetweenRequests(index: ListingIndex, isWanted: () => boolean, isBusy: () => boolean): Promise<void> {
  let sliceEnd = 0;
  for await (const _ of warmUp(index)) {
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    while (isBusy() && isWanted()) await setTimeout(BUSY_WAIT_MS);
    if (!isWanted()) return;
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Keeps the index up to date and warm, until the returned function is called. An outage is logged once. */
export function follow(live: LiveIndex, isBusy: () => boolean): () => Promise<void> {
  let isStopped = false;
  async function poll(): Promise<void> {
    let isFailing = false;
    let warmed: ListingIndex | undefined;
    while (!isStopped) {
      await setTimeout(POLL_MS);
      const { index } = live;
      if (index !== warmed)
        warmBetweenRequests(index, () => !isStopped && live.index === index, isBusy).catch(console.error);
      warmed = index;
      try {
        await live.catchUp();
        isFailing = false;
      } catch (error) {
        if (!isFailing) console.error(explainDatabaseError(error)?.message ?? error);
        isFailing = true;
      }
    }
  }
  const polling = poll();
  return () => {
    isStopped = true;
    return polling;
  };
}
