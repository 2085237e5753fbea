import type { PrismaClient } from "@/lib/db/generated/client";
import { isAlive } from "../links/fading";
import { VISIT_MS } from "./record";
import { weekOf } from "./visitor-key";

/** Deletes the events of visits that are over, past weeks' keys with their votes, and the links that have faded. */
export async function expireUsage(prisma: PrismaClient, now: Date = new Date()): Promise<void> {
  await prisma.usageKey.deleteMany({ where: { week: { lt: weekOf(now) } } });
  await prisma.usageEvent.deleteMany({ where: { at: { lte: new Date(now.getTime() - VISIT_MS) } } });
  await prisma.$executeRaw`DELETE FROM link WHERE NOT ${isAlive(now)}`;
}
