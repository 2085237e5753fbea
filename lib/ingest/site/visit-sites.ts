import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Prisma, SiteVisit } from "@/lib/db/generated/client";
import { type SaveOutcome, saveCompanies } from "@/lib/directory/save";
import { isEidError } from "@/lib/errors";
import type { RunningJob } from "@/lib/jobs/run";
import type { FileCompany } from "@/lib/matching/filing";
import type { AddressRule } from "./address-rule";
import { crawl } from "./crawl";
import { SITE_LIMITS } from "./limits";
import { readSite, type SiteReading } from "./read-site";

export interface Visitor {
  rule: AddressRule;
  sic: SicTree;
  fileCompany: FileCompany;
}

type Finding = Pick<SiteVisit, "outcome" | "reason"> & { companyId?: number };

/** A site is mostly waited for. */
const AT_ONCE = 4;

function findingOf({ outcome, status, doubts }: SaveOutcome): Finding {
  if (outcome === "created") {
    const likeness = doubts.includes("duplicate") ? " It resembles a listed company." : "";
    return { outcome: "drafted", reason: `A new draft waits for review.${likeness}` };
  }
  if (outcome === "updated") return { outcome: "drafted", reason: "Its earlier draft was brought up to date." };
  if (doubts.includes("correction")) {
    return { outcome: "proposed", reason: "It is in the directory already. What the site adds waits for review." };
  }
  if (status === "deleted")
    return { outcome: "known", reason: "This company was deleted. Restore it to list it again." };
  return { outcome: "known", reason: "The directory has all that the site says." };
}

/** Whatever a site does, it fails alone. */
async function tryReading(address: string, { rule, sic }: Visitor): Promise<SiteReading | Finding> {
  try {
    return readSite(await crawl(address, rule, SITE_LIMITS), sic);
  } catch (error) {
    if (isEidError(error))
      return { outcome: error.code === "address_refused" ? "refused" : "failed", reason: error.message };
    console.error(error);
    return { outcome: "failed", reason: "Its pages could not be understood. The log has the cause." };
  }
}

/** Reads the job's waiting addresses. Each is marked in the transaction that saves its draft, so a resumed job repeats none. */
export async function visitSites(job: RunningJob, visitor: Visitor): Promise<void> {
  const { prisma } = job.database;
  const { actor } = job.payload as { actor: string };
  const visits = await prisma.siteVisit.findMany({ where: { jobId: job.id }, orderBy: { position: "asc" } });
  const waiting = visits.filter(({ outcome }) => outcome === "waiting");
  let done = visits.length - waiting.length;
  await job.report(done, visits.length);

  async function visit({ jobId, position, address }: SiteVisit): Promise<unknown> {
    async function record(tx: Prisma.TransactionClient, data: Finding): Promise<void> {
      await job.report(++done, visits.length, tx);
      await tx.siteVisit.update({ where: { jobId_position: { jobId, position } }, data });
    }
    const reading = await tryReading(address, visitor);
    if ("outcome" in reading) return prisma.$transaction((tx) => record(tx, reading));
    return saveCompanies(prisma, [reading.profile], {
      actor,
      fileCompany: visitor.fileCompany,
      status: "draft",
      async alsoWrite(tx, outcomes): Promise<void> {
        for (const saved of outcomes) {
          const { outcome, reason } = findingOf(saved);
          await record(tx, { outcome, reason: [reason, ...reading.notes].join(" "), companyId: saved.id });
        }
      },
    });
  }

  const queue = waiting.values();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const next of queue) await visit(next);
    }),
  );
}
