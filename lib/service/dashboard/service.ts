import type { SearchAnswer } from "@/lib/search/answer";
import type { SearchQuery } from "@/lib/search/query";
import type { ServiceContext } from "../context";

export interface DashboardService {
  recordSearch(query: SearchQuery, answer: SearchAnswer): void;
  /** Writes what is still held in memory. */
  close(): Promise<void>;
}

export function dashboardService(_context: ServiceContext): DashboardService {
  return { recordSearch: () => {}, close: async () => {} };
}
