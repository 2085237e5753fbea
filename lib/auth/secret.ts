import type { PrismaClient } from "@/lib/db/generated/client";
import { newToken } from "./tokens";

const secrets = new WeakMap<PrismaClient, string>();

/** The directory's own secret. The first process that needs it makes it. */
export async function secretOf(prisma: PrismaClient): Promise<string> {
  const known = secrets.get(prisma);
  if (known) return known;
  await prisma.secret.createMany({ data: { value: newToken() }, skipDuplicates: true });
  const { value } = await prisma.secret.findUniqueOrThrow({ where: { id: 1 } });
  secrets.set(prisma, value);
  return value;
}
