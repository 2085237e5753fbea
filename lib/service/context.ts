import type { Database } from "@/lib/db/database";
import type { LiveIndex } from "@/lib/search/live-index";
import type { Settings } from "@/lib/settings";

/** What each feature's service is made from. */
export interface ServiceContext {
  database: Database;
  live: LiveIndex;
  settings: Settings;
}
