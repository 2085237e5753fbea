import type { JobHandler } from "@/lib/jobs/run";
import { installPacks } from "@/lib/reference/install";
import { PACKS, type Pack } from "@/lib/reference/packs";

const REPORT_MS = 300;

export function installJob(packs: readonly Pack[] = PACKS): JobHandler {
  return async ({ database, report }) => {
    let reportAt = 0;
    await installPacks(database.prisma, {
      packs,
      onProgress(done, total): void {
        if (done < total && Date.now() < reportAt) return;
        reportAt = Date.now() + REPORT_MS;
        // The download does not wait for this. A runner that has lost the job is ended by its server.
        report(done, total).catch(() => {});
      },
    });
  };
}
