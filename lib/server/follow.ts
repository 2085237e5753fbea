import { setImmediate, setTimeout } from "node:timers/promises";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import type { Engine } from "@/lib/matching/engine";
import type { LiveIndex } from "@/lib/search/live-index";

const POLL_MS = 200;
/** The longest that warming up keeps a request waiting. */
const SLICE_MS = 2;

async function warmUp(engine: Engine, isWanted: () => boolean): Promise<void> {
  let sliceEnd = 0;
  for (const _ of engine.warmUp()) {
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    if (!isWanted()) return;
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Keeps the index up to date and its engine warm, until the returned function is called. An outage is logged once. */
export function follow(live: LiveIndex): () => Promise<void> {
  let isStopped = false;
  async function poll(): Promise<void> {
    let isFailing = false;
    let warmed: Engine | undefined;
    while (!isStopped) {
      const { engine } = live.index;
      if (engine !== warmed) warmUp(engine, () => !isStopped && live.index.engine === engine).catch(console.error);
      warmed = engine;
      await setTimeout(POLL_MS);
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
