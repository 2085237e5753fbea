import type { JobHandler } from "@/lib/jobs/run";
import type { JobKinds } from "../job-kinds";

export const ASSOCIATIONS_JOBS: JobKinds = {
  "expire-usage": {
    async load(): Promise<JobHandler> {
      const { expireUsage } = await import("@/lib/associations/usage/expire");
      return ({ database }) => expireUsage(database.prisma);
    },
    schedule: { delaySeconds: 1800, repeatSeconds: 1800 },
  },
};
