"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Moment } from "@/components/editor/moment";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { SiteImportSummary } from "@/lib/ingest/site/site-imports";
import { isAtWork, POLL_MS, STATE_LABELS } from "./import-state";

export function RecentImports({ imports }: { imports: SiteImportSummary[] }): ReactNode {
  const router = useRouter();
  const isChanging = imports.some(isAtWork);
  useEffect(() => {
    const timer = isChanging ? setInterval(() => router.refresh(), POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isChanging, router]);
  return (
    <Section title="Recent imports">
      {imports.length === 0 ? (
        <p className="text-sm text-muted">None yet. Each import will show here, with what came of every address.</p>
      ) : (
        <ul className="divide-y divide-line text-sm">
          {imports.map(({ id, state, startedAt, addresses, firstAddress }) => (
            <li key={id} className="flex items-start justify-between gap-3 py-3 first:pt-0 last:pb-0">
              <div className="min-w-0">
                <Link href={`/admin/sites/${id}`} prefetch={false} className="link line-clamp-2 font-medium">
                  {firstAddress}
                  {addresses > 1 && ` and ${formatCount(addresses - 1)} more`}
                </Link>
                <p className="mt-0.5 text-xs text-muted">
                  <Moment at={startedAt} />
                </p>
              </div>
              <span className="badge">{STATE_LABELS[state]}</span>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
