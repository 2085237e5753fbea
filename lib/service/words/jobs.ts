import type { JobKinds } from "../job-kinds";

export const WORDS_JOBS: JobKinds = {};
