import type { JobKinds } from "../job-kinds";

export const IMPORTS_JOBS: JobKinds = {};
