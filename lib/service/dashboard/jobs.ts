import type { JobKinds } from "../job-kinds";

export const DASHBOARD_JOBS: JobKinds = {};
