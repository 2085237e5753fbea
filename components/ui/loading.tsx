import type { ReactNode } from "react";

/** Dims the last answer while the next one loads; the delay keeps a quick answer from flickering. */
export function Loading({ busy, children }: { busy: boolean; children: ReactNode }): ReactNode {
  return (
    <div aria-busy={busy} className="transition-opacity aria-busy:opacity-50 aria-busy:delay-200">
      {children ?? <p className="card p-10 text-center text-sm text-muted">Loading…</p>}
    </div>
  );
}
