import type { JobKinds } from "../job-kinds";

export const BACKUPS_JOBS: JobKinds = {};
