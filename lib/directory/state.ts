import type { PrismaClient } from "@/lib/db/generated/client";

export interface DirectoryState {
  /** Raised by every write to companies. */
  revision: number;
  /** Raised when a reference pack or a learned term changes. */
  catalogRevision: number;
  hasRealListings: boolean;
}

export function readState(prisma: PrismaClient): Promise<DirectoryState> {
  return prisma.directoryState.findUniqueOrThrow({ where: { id: 1 }, omit: { id: true } });
}
