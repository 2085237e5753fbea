import { openDatabase } from "@/lib/db/database";
import type { PrismaClient } from "@/lib/db/generated/client";
import { readSettings } from "@/lib/settings";

/** Opens the database for one piece of a command's work. */
export async function inDatabase<Result>(work: (prisma: PrismaClient) => Promise<Result>): Promise<Result> {
  const database = await openDatabase(readSettings());
  return work(database.prisma).finally(() => database.close());
}
