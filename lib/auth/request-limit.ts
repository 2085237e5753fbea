import type { PrismaClient } from "@/lib/db/generated/client";
import type { EidError } from "@/lib/errors";
import { limitReached, rateLimit } from "./rate-limit";

const MINUTE_MS = 60_000;
/** A client may pass the limit by about one batch in each process. */
const BATCHES = 20;

/**
 * A limit on all of a client's requests, for which no request waits: each process counts in memory, and adds to the
 * shared count a batch at a time. The returned function counts one request, and gives the refusal if there is one.
 */
export function requestLimit(prisma: PrismaClient, perMinute: number): (client: string) => EidError | undefined {
  const shared = rateLimit(prisma, { name: "requests", points: perMinute, seconds: MINUTE_MS / 1000 });
  const batch = Math.ceil(perMinute / BATCHES);
  const cause = `A visitor may make ${perMinute.toLocaleString("en")} requests a minute.`;
  const clients = new Map<string, { count: number; refusedUntil: number }>();
  let sweepAt = 0;

  return (client) => {
    const now = Date.now();
    if (now > sweepAt) {
      for (const [key, { refusedUntil }] of clients) if (refusedUntil < now) clients.delete(key);
      sweepAt = now + MINUTE_MS;
    }
    const state = clients.getOrInsertComputed(client, () => ({ count: 0, refusedUntil: 0 }));
    if (state.refusedUntil > now) return limitReached("too_many_requests", cause, state.refusedUntil - now);
    if (++state.count % batch === 0) {
      shared.spend(client, batch).then(
        ({ left, msBeforeNext }) => {
          if (left <= 0) state.refusedUntil = Date.now() + msBeforeNext;
        },
        // The index's follower reports an outage.
        () => {},
      );
    }
    return undefined;
  };
}
