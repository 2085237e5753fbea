import type { PrismaClient } from "@/lib/db/generated/client";
import { PACKS } from "@/lib/reference/packs";

/** Records the packs as installed, though empty, so that an installation has nothing to download. */
export async function markPacksInstalled(prisma: PrismaClient) {
  await prisma.referencePack.createMany({ data: PACKS.map(({ name, checksum }) => ({ name, checksum })) });
}
