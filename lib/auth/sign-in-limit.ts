import type { PrismaClient } from "@/lib/db/generated/client";
import { rateLimit } from "./rate-limit";

const cause = "There have been too many wrong passwords.";

/**
 * Runs a check of a password, and counts it unless it succeeds. The tightest limit is on one client's guesses at one
 * account, so that a stranger at one address cannot lock the owner out.
 */
export async function limitingGuesses<Result>(
  prisma: PrismaClient,
  { client, email }: { client: string; email: string },
  check: () => Promise<Result>,
): Promise<Result> {
  const counts = [
    { key: `${client} ${email}`, name: "guesses", points: 10, seconds: 900 },
    { key: client, name: "guesses-by", points: 30, seconds: 900 },
    { key: email, name: "guesses-at", points: 100, seconds: 3600 },
  ].map(({ key, ...rule }) => ({ key, limit: rateLimit(prisma, { ...rule, cause }) }));
  // Counted first, so that guesses which come at once cannot all slip through.
  for (const { key, limit } of counts) await limit.consume(key);
  const result = await check();
  for (const { key, limit } of counts) await limit.spend(key, -1);
  return result;
}
