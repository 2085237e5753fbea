import { adminFetch } from "@/components/admin/admin-fetch";
import type { BulkRequest } from "@/lib/service/editing/requests";
import type { Listing } from "@/lib/service/editing/views";

export function fetchListing(id: number): Promise<Listing> {
  return adminFetch<Listing>(`/api/v1/listings/${id}`);
}

export function actOn(ids: number[], action: BulkRequest["action"]): Promise<void> {
  return adminFetch("/api/admin/companies/bulk", { method: "POST", body: { ids, action } });
}
