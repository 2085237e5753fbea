import type { NewJob } from "@/lib/jobs/queue";
import type { JobHandler } from "@/lib/jobs/run";

export interface JobKind {
  /** An `import()`, so that a worker loads the code of its own job alone. */
  load(): Promise<JobHandler>;
  /** For a job that every server keeps in the queue. `delaySeconds` comes before its first run ever. */
  schedule?: Required<Pick<NewJob, "delaySeconds" | "repeatSeconds">>;
}

export type JobKinds = Record<string, JobKind>;
