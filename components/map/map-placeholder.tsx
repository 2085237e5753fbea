import type { ReactNode } from "react";

export function MapPlaceholder(): ReactNode {
  return <p className="card grid h-96 place-items-center text-sm text-muted">Loading the map…</p>;
}
