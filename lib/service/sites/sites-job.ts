import { loadCatalog } from "@/lib/catalog/catalog";
import { PUBLIC_ADDRESSES } from "@/lib/ingest/site/address-rule";
import { visitSites } from "@/lib/ingest/site/visit-sites";
import type { RunningJob } from "@/lib/jobs/run";
import { loadEngine } from "../load-engine";

export async function sitesJob(job: RunningJob): Promise<void> {
  const { fileCompany } = await loadEngine(job.database.prisma);
  await visitSites(job, { rule: PUBLIC_ADDRESSES, sic: loadCatalog().sic, fileCompany });
}
