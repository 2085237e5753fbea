import type { SiteImportSummary } from "@/lib/ingest/site/site-imports";

export const STATE_LABELS: Record<SiteImportSummary["state"], string> = {
  queued: "Waiting to start",
  running: "Reading",
  done: "Finished",
  failed: "Stopped",
  cancelled: "Cancelled",
};

/** How often a page asks after an import that is at work. */
export const POLL_MS = 1500;

export function isAtWork({ state }: SiteImportSummary): boolean {
  return state === "queued" || state === "running";
}
