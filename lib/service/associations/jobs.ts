import type { JobKinds } from "../job-kinds";

export const ASSOCIATIONS_JOBS: JobKinds = {};
