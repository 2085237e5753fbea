import type { NewJob } from "@/lib/jobs/queue";
import type { JobKinds } from "../job-kinds";

export const LEARN_WORDS = "learn-words";
/** A run out of turn. */
export const LEARN_NOW: NewJob = { kind: LEARN_WORDS, key: `${LEARN_WORDS} now` };

export const WORDS_JOBS: JobKinds = {
  [LEARN_WORDS]: {
    load: async () => (await import("@/lib/related-words/learning")).learnWords,
    schedule: { delaySeconds: 600, repeatSeconds: 3600 },
  },
};
