import type { JobKinds } from "../job-kinds";

export const DAILY_BACKUP = "daily-backup";

export const BACKUPS_JOBS: JobKinds = {
  [DAILY_BACKUP]: {
    load: async () => (await import("./daily-job")).dailyBackup,
    // Hourly, so that a backup which failed, or had nothing to hold, is not a day late.
    schedule: { delaySeconds: 600, repeatSeconds: 3600 },
  },
};
