import type { ReactNode } from "react";
import type { Listing } from "@/lib/service/editing/views";

export function StatusBadge({ status }: Pick<Listing, "status">): ReactNode {
  return <span className={`badge capitalize ${status === "published" ? "bg-tint text-accent" : ""}`}>{status}</span>;
}
