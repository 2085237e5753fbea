import type { JobKinds } from "../job-kinds";

export const SITES_JOBS: JobKinds = {};
