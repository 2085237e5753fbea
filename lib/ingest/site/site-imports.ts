import type { Job, Prisma, SiteVisit } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { enqueue } from "@/lib/jobs/queue";
import { cellText } from "../cell-text";
import { SITES_JOB } from "./job-kind";
import { LONGEST_ADDRESS, MOST_ADDRESSES } from "./limits";

type Db = Prisma.TransactionClient;

export interface Visit extends Pick<SiteVisit, "address" | "outcome" | "reason"> {
  company: { id: number; name: string } | null;
}

export interface SiteImportSummary extends Pick<Job, "id" | "state" | "error"> {
  /** ISO 8601. */
  startedAt: string;
  addresses: number;
  firstAddress: string;
}

export interface SiteImport extends SiteImportSummary {
  visits: Visit[];
}

const RECENT = 20;

const SUMMARY = {
  id: true,
  state: true,
  error: true,
  createdAt: true,
  _count: { select: { siteVisits: true } },
  siteVisits: { select: { address: true }, where: { position: 0 } },
} satisfies Prisma.JobSelect;

function summaryOf({
  createdAt,
  _count,
  siteVisits,
  ...job
}: Prisma.JobGetPayload<{ select: typeof SUMMARY }>): SiteImportSummary {
  const firstAddress = siteVisits[0]?.address ?? "";
  return { ...job, startedAt: createdAt.toISOString(), addresses: _count.siteVisits, firstAddress };
}

/** The distinct addresses of a list, one a line. Lines that begin with # are remarks. */
export function readAddressList(list: string): string[] {
  const lines = list.split(/[\r\n]+/).map((line) => cellText(line.slice(0, LONGEST_ADDRESS), "address"));
  const addresses = [...new Set(lines.filter((line) => line && !line.startsWith("#")))];
  if (addresses.length === 0) {
    throw new EidError("invalid_request", "Give at least one web address, such as https://www.example.com.");
  }
  if (addresses.length > MOST_ADDRESSES) {
    const [given, most] = [addresses.length, MOST_ADDRESSES].map((count) => count.toLocaleString("en-US"));
    throw new EidError("invalid_request", `The list has ${given} addresses. Give at most ${most} at a time.`);
  }
  return addresses;
}

/** Queues the reading of some sites, and gives the id of its job. */
export async function queueSiteImport(tx: Db, addresses: string[], actor: string): Promise<number> {
  const jobId = await enqueue(tx, { kind: SITES_JOB, payload: { actor } });
  await tx.siteVisit.createMany({ data: addresses.map((address, position) => ({ jobId, position, address })) });
  return jobId;
}

export async function recentSiteImports(db: Db): Promise<SiteImportSummary[]> {
  const jobs = await db.job.findMany({
    where: { kind: SITES_JOB },
    select: SUMMARY,
    orderBy: { id: "desc" },
    take: RECENT,
  });
  return jobs.map(summaryOf);
}

export async function readSiteImport(db: Db, id: number): Promise<SiteImport> {
  // The job is read first, so that one which has ended is never shown with visits still waiting.
  const job = await db.job.findUnique({ where: { id, kind: SITES_JOB }, select: SUMMARY });
  if (!job) throw new EidError("not_found", `There is no import ${id} from web sites.`);
  const visits = await db.siteVisit.findMany({
    where: { jobId: id },
    select: {
      address: true,
      outcome: true,
      reason: true,
      company: { select: { id: true, name: true }, where: { status: { not: "discarded" } } },
    },
    orderBy: { position: "asc" },
  });
  return { ...summaryOf(job), visits };
}
