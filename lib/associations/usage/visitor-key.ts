import { createHmac, randomBytes } from "node:crypto";
import ipaddr from "ipaddr.js";
import type { PrismaClient } from "@/lib/db/generated/client";

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** A visitor as one week's key shows them. Once the key is deleted, nothing leads from these numbers to an address. */
export interface Pseudonym {
  week: number;
  visitor: number;
  /** Differs for each topic, and is so short that some 65,000 IPv4 addresses share it. */
  voterOn(topic: string): number;
}

export function weekOf(now: Date): number {
  return Math.floor(now.getTime() / WEEK_MS);
}

/** One subscriber may hold a whole IPv6 /48, and would otherwise be a crowd. */
function networkOf(client: string): string {
  const [address = ""] = client.split("/");
  return ipaddr.IPv6.isValid(address) ? `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/48`)}` : client;
}

async function secretOfWeek(prisma: PrismaClient, week: number): Promise<string> {
  const known = await prisma.usageKey.findUnique({ where: { week } });
  if (known) return known.secret;
  await prisma.usageKey.createMany({ data: { week, secret: randomBytes(32).toString("hex") }, skipDuplicates: true });
  return (await prisma.usageKey.findUniqueOrThrow({ where: { week } })).secret;
}

/** The server derives it from the address alone: a visitor sends no identifier, and so can make none up. */
export async function pseudonymOf(prisma: PrismaClient, client: string, now: Date = new Date()): Promise<Pseudonym> {
  const week = weekOf(now);
  const secret = await secretOfWeek(prisma, week);
  const digest = (topic: string, bytes: number): number =>
    createHmac("sha256", secret)
      .update(`${networkOf(client)} ${topic}`)
      .digest()
      .readUIntBE(0, bytes);
  return { week, visitor: digest("visit", 3), voterOn: (topic) => digest(topic, 2) };
}
