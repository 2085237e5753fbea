import { explainDatabaseError } from "@/lib/db/lost-connection";
import type { LiveIndex } from "@/lib/search/live-index";

const POLL_MS = 200;

/** Keeps the index up to date until the returned function is called. An outage is logged once. */
export function follow(live: LiveIndex): () => Promise<void> {
  let isFailing = false;
  let polling: Promise<void> | undefined;
  const poll = async (): Promise<void> => {
    try {
      await live.catchUp();
      isFailing = false;
    } catch (error) {
      if (!isFailing) console.error(explainDatabaseError(error)?.message ?? error);
      isFailing = true;
    }
    polling = undefined;
  };
  const timer = setInterval(() => {
    polling ??= poll();
  }, POLL_MS);
  return async () => {
    clearInterval(timer);
    await polling;
  };
}
