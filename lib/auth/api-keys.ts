import type { ApiKey, PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import type { Account } from "./account";
import { digestOf, newToken } from "./tokens";

export type KeyView = Omit<ApiKey, "digest">;

export interface NewKey {
  name: string;
  role: "admin" | "editor";
}

/** The time of last use is written no more often than this. */
const USE_PRECISION_MS = 60_000;

/** Gives the key, which cannot be had again. */
export async function createKey(prisma: PrismaClient, { name, role }: NewKey): Promise<string> {
  const key = `eid_${newToken()}`;
  const data = { name, role, digest: digestOf(key), start: key.slice(0, 10) };
  const { count } = await prisma.apiKey.createMany({ data, skipDuplicates: true });
  if (count === 0) throw new EidError("conflict", `A key is named "${name}" already. Choose another name.`);
  return key;
}

export function listKeys(prisma: PrismaClient): Promise<KeyView[]> {
  return prisma.apiKey.findMany({ omit: { digest: true }, orderBy: { id: "asc" } });
}

export async function revokeKey(prisma: PrismaClient, where: { id: number } | { name: string }): Promise<void> {
  const { count } = await prisma.apiKey.deleteMany({ where });
  if (count === 0) throw new EidError("not_found", "There is no such key. It may have been revoked.");
}

export async function accountOfKey(prisma: PrismaClient, key: string): Promise<Account | undefined> {
  const found = await prisma.apiKey.findUnique({ where: { digest: digestOf(key) } });
  if (!found) return undefined;
  const { id, name, role, lastUsedAt } = found;
  if (Date.now() - Number(lastUsedAt) > USE_PRECISION_MS) {
    await prisma.apiKey.updateMany({ where: { id }, data: { lastUsedAt: new Date() } });
  }
  return { id: `key-${id}`, actor: `API key ${name}`, role, companyId: null };
}
