import { type Link, Prisma } from "@/lib/db/generated/client";

const HALF_LIFE_SECONDS = 30 * 24 * 3600;
/** A learned link that has faded below this is gone. */
const LEAST_WEIGHT = 1;

/** A link's weight at `now`: 8 visitors are 2 after two idle months. */
export function fadedWeight(now: Date): Prisma.Sql {
  // Postgres raises an error where a power underflows.
  return Prisma.sql`(link.weight * power(0.5::float8, least(100, greatest(0,
    extract(epoch FROM ${now.toISOString()}::timestamptz - link.used_at)::float8 / ${HALF_LIFE_SECONDS}::float8))))`;
}

/** Whether a row still says anything. */
export function isAlive(now: Date): Prisma.Sql {
  return Prisma.sql`(link.state <> 'learned' OR ${fadedWeight(now)} >= ${LEAST_WEIGHT})`;
}

/** A link as it stands now. */
export type StoredLink = Pick<Link, "first" | "second" | "state" | "reason" | "weight">;

/** The links that meet a condition: every pinned and removed one first, then the learned ones by weight. */
export function readLinks(
  db: Prisma.TransactionClient,
  condition: Prisma.Sql,
  limit: number,
  now: Date = new Date(),
): Promise<StoredLink[]> {
  return db.$queryRaw`
    SELECT first, second, state::text, reason, ${fadedWeight(now)} AS weight FROM link
    WHERE ${condition} AND ${isAlive(now)}
    ORDER BY state = 'learned', 5 DESC, first, second LIMIT ${limit}`;
}
