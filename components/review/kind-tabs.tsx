import Link from "next/link";
import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import type { ReviewKind } from "@/lib/directory/review/queue";
import { KINDS } from "./kinds";

export function KindTabs({ current, counts }: { current?: ReviewKind; counts: Record<ReviewKind, number> }): ReactNode {
  const kinds = Object.keys(KINDS) as ReviewKind[];
  const total = kinds.reduce((sum, kind) => sum + counts[kind], 0);
  return (
    <nav aria-label="Kinds" className="flex flex-wrap gap-2">
      {[undefined, ...kinds].map((kind) => (
        <Link
          key={kind ?? "all"}
          href={kind ? `/admin/review?kind=${kind}` : "/admin/review"}
          prefetch={false}
          aria-current={kind === current ? "page" : undefined}
          className="chip aria-[current]:border-accent aria-[current]:bg-tint aria-[current]:text-accent"
        >
          {kind ? KINDS[kind].title : "All"}{" "}
          <span className="text-muted tabular-nums">{formatCount(kind ? counts[kind] : total)}</span>
        </Link>
      ))}
    </nav>
  );
}
