import { SITES_JOB } from "@/lib/ingest/site/job-kind";
import type { JobKinds } from "../job-kinds";

export const SITES_JOBS: JobKinds = {
  [SITES_JOB]: { load: async () => (await import("./sites-job")).sitesJob },
};
