import type { JobHandler } from "@/lib/jobs/run";
import type { JobKinds } from "../job-kinds";

const DAY = 86_400;

export const IMPORTS_JOBS: JobKinds = {
  "import-check": { load: async () => (await import("./check-job")).checkJob },
  "import-rehearse": { load: async () => (await import("./save-jobs")).rehearseJob },
  "import-publish": { load: async () => (await import("./save-jobs")).publishJob },
  "import-undo": { load: async () => (await import("./save-jobs")).undoJob },
  "import-sweep": {
    async load(): Promise<JobHandler> {
      const { sweepImports } = await import("@/lib/ingest/runs/steps");
      return (job) => sweepImports(job.database.prisma);
    },
    schedule: { delaySeconds: DAY, repeatSeconds: DAY },
  },
};
