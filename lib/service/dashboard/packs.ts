import type { PrismaClient } from "@/lib/db/generated/client";
import { cancelJob, enqueue, type JobView } from "@/lib/jobs/queue";
import { PACKS } from "@/lib/reference/packs";
import { installedPacks } from "@/lib/reference/store";
import { INSTALL_PACKS } from "./jobs";

export interface PacksView {
  /** `headings` is null unless this edition is installed. */
  packs: { title: string; publisher: string; headings: number | null }[];
  /** The latest installation. */
  job: Pick<JobView, "state" | "done" | "total" | "error"> | null;
}

export async function readPacks(prisma: PrismaClient): Promise<PacksView> {
  // The job first: the packs of one that is done are then sure to be seen.
  const job = await prisma.job.findFirst({
    where: { kind: INSTALL_PACKS },
    orderBy: { id: "desc" },
    select: { state: true, done: true, total: true, error: true },
  });
  const installed = await installedPacks(prisma);
  const packs = PACKS.map(({ title, publisher, checksum }) => ({
    title,
    publisher,
    headings: installed.find((pack) => pack.checksum === checksum)?.headings ?? null,
  }));
  return { packs, job };
}

export async function startInstalling(prisma: PrismaClient): Promise<void> {
  await enqueue(prisma, { kind: INSTALL_PACKS, key: INSTALL_PACKS });
}

export async function stopInstalling(prisma: PrismaClient): Promise<void> {
  const job = await prisma.job.findUnique({ where: { key: INSTALL_PACKS } });
  if (job) await cancelJob(prisma, job.id);
}
