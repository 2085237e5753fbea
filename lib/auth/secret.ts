import type { PrismaClient } from "@/lib/db/generated/client";
import { newToken } from "./tokens";

/** The directory's own secret. The first process that needs it makes it. Read each time, since a restore may replace it. */
export async function secretOf(prisma: PrismaClient): Promise<string> {
  const known = await prisma.secret.findUnique({ where: { id: 1 } });
  if (known) return known.value;
  await prisma.secret.createMany({ data: { value: newToken() }, skipDuplicates: true });
  return secretOf(prisma);
}
