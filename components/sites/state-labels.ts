import type { SiteImportSummary } from "@/lib/ingest/site/site-imports";

export const STATE_LABELS: Record<SiteImportSummary["state"], string> = {
  queued: "Waiting to start",
  running: "Reading",
  done: "Finished",
  failed: "Stopped",
  cancelled: "Cancelled",
};
