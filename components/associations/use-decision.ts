import { useRouter } from "next/navigation";
import { adminFetch } from "@/components/admin/admin-fetch";
import type { Decision } from "@/lib/associations/links/decide";

/** Sends a decision on a link, and then has the page show its outcome. */
export function useDecision(): (decision: Decision) => Promise<void> {
  const router = useRouter();
  return async (decision) => {
    await adminFetch("/api/admin/links", { method: "POST", body: decision });
    router.refresh();
  };
}
