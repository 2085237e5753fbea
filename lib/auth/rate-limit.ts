import { createHmac } from "node:crypto";
import { RateLimiterPrisma } from "rate-limiter-flexible";
import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError, type ErrorCode } from "@/lib/errors";
import { secretOf } from "./secret";

export interface RateRule {
  name: string;
  /** How many a client may spend in each window, which opens with its first. */
  points: number;
  seconds: number;
  /** The refusal's first sentence, and its code. */
  cause?: string;
  code?: ErrorCode;
}

export interface Spending {
  /** Negative once the limit is passed. */
  left: number;
  msBeforeNext: number;
}

export interface RateLimit {
  /** Spends a point, and throws a 429 that says when to come back if there was none left. */
  consume(client: string): Promise<void>;
  /** Spends points, or gives them back when negative, and never refuses. */
  spend(client: string, points: number): Promise<Spending>;
}

const HOUR = 3600;

export function limitReached(code: ErrorCode, cause: string, msBeforeNext: number): EidError {
  const retryAfter = Math.max(Math.ceil(msBeforeNext / 1000), 1);
  const [count, unit] = retryAfter > HOUR ? [retryAfter / HOUR, "hour" as const] : [retryAfter / 60, "minute" as const];
  const when = new Intl.RelativeTimeFormat("en").format(Math.ceil(count), unit);
  return new EidError(code, `${cause} The count starts afresh ${when}.`, { retryAfter });
}

/** What is stored in place of a client's address. */
export async function clientDigest(prisma: PrismaClient, client: string): Promise<string> {
  return createHmac("sha256", await secretOf(prisma))
    .update(`client ${client}`)
    .digest("base64url")
    .slice(0, 22);
}

/** A database's first limiter keeps a timer that clears the expired rows of them all. */
const swept = new WeakSet<PrismaClient>();

/** A limit counted in the database, and so shared by all processes. Do not use it inside a transaction. */
export function rateLimit(prisma: PrismaClient, rule: RateRule): RateLimit {
  const { name, points, seconds, cause = "There have been too many requests from your address." } = rule;
  const limiter = new RateLimiterPrisma({
    storeClient: prisma,
    tableName: "rateLimit",
    keyPrefix: name,
    points,
    duration: seconds,
    clearExpiredByTimeout: !swept.has(prisma),
  });
  swept.add(prisma);

  async function spend(client: string, amount: number): Promise<Spending> {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(await clientDigest(prisma, client), amount);
    return { left: points - consumedPoints, msBeforeNext };
  }

  return {
    spend,
    async consume(client): Promise<void> {
      const { left, msBeforeNext } = await spend(client, 1);
      if (left < 0) throw limitReached(rule.code ?? "too_many_requests", cause, msBeforeNext);
    },
  };
}
