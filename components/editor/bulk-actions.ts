import type { BulkRequest } from "@/lib/service/editing/requests";
import type { Listing } from "@/lib/service/editing/views";

type Action = BulkRequest["action"];

export const ACTION_LABELS: Record<Action, string> = {
  published: "Publish",
  draft: "Unpublish",
  archived: "Archive",
  delete: "Delete",
  restore: "Restore",
};

export function isGone(status: Listing["status"]): boolean {
  return status === "deleted" || status === "merged";
}

/** What can be done to companies in these states. */
export function actionsFor(statuses: Listing["status"][]): Action[] {
  if (statuses.some(isGone)) return ["restore"];
  const actions: (Action | false)[] = [
    statuses.some((status) => status !== "published") && "published",
    statuses.includes("published") && "draft",
    statuses.some((status) => status !== "archived") && "archived",
    "delete",
  ];
  return actions.filter((action) => action !== false);
}
