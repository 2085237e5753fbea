import type { NewJob } from "@/lib/jobs/queue";
import type { RunningJob } from "@/lib/jobs/run";
import { ASSOCIATIONS_JOBS } from "./associations/jobs";
import { BACKUPS_JOBS } from "./backups/jobs";
import { DASHBOARD_JOBS } from "./dashboard/jobs";
import { IMPORTS_JOBS } from "./imports/jobs";
import type { JobKinds } from "./job-kinds";
import { SITES_JOBS } from "./sites/jobs";
import { WORDS_JOBS } from "./words/jobs";

const KINDS: JobKinds = {
  ...ASSOCIATIONS_JOBS,
  ...DASHBOARD_JOBS,
  ...IMPORTS_JOBS,
  ...SITES_JOBS,
  ...BACKUPS_JOBS,
  ...WORDS_JOBS,
};

export const RECURRING_JOBS: NewJob[] = Object.entries(KINDS).flatMap(([kind, { schedule }]) =>
  schedule ? { kind, ...schedule } : [],
);

export async function handleJob(kind: string, job: RunningJob): Promise<unknown> {
  const handler = await KINDS[kind]?.load();
  if (!handler) throw new Error(`This version of EID knows no job "${kind}".`);
  return handler(job);
}
