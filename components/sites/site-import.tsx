"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { Failure } from "@/components/admin/action-form";
import { adminFetch } from "@/components/admin/admin-fetch";
import { AdminHeading } from "@/components/admin/admin-heading";
import { Moment } from "@/components/editor/moment";
import { ProgressBar } from "@/components/imports/progress-bar";
import { formatCount } from "@/components/ui/numbers";
import type { SiteImport } from "@/lib/ingest/site/site-imports";
import { isAtWork, POLL_MS, STATE_LABELS } from "./import-state";
import { VisitList } from "./visit-list";

export function SiteImportView({ initial }: { initial: SiteImport }): ReactNode {
  const path = `/api/admin/sites/${initial.id}`;
  const { data, error, refetch } = useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => adminFetch<SiteImport>(path, { signal }),
    initialData: initial,
    refetchInterval: ({ state }) => (isAtWork(state.data ?? initial) ? POLL_MS : false),
  });
  const cancel = useMutation({
    mutationFn: () => adminFetch(`${path}/cancel`, { method: "POST" }),
    onSuccess: () => refetch(),
    networkMode: "always",
  });
  const { visits } = data;
  const done = visits.filter(({ outcome }) => outcome !== "waiting").length;
  const tally = `${formatCount(done)} of ${formatCount(visits.length)} ${visits.length === 1 ? "address" : "addresses"}`;
  const failure = data.error ?? (cancel.error ?? error)?.message;
  return (
    <>
      <AdminHeading title="Import from web sites">
        Started <Moment at={data.startedAt} />
      </AdminHeading>
      <div className="space-y-6">
        <div aria-live="polite">
          {isAtWork(data) ? (
            <ProgressBar
              label={STATE_LABELS[data.state]}
              done={done}
              total={visits.length}
              note={`${tally}. It goes on if you leave this page.`}
              onCancel={() => cancel.mutate()}
            />
          ) : (
            <div className="card flex flex-wrap items-center gap-3 p-5">
              <p className="min-w-52 flex-1 font-medium">{`${STATE_LABELS[data.state]}: ${tally}`}</p>
              <Link href="/admin/sites" prefetch={false} className="chip h-11 px-5 font-medium">
                Import more
              </Link>
              {visits.some(({ outcome }) => outcome === "drafted" || outcome === "proposed") && (
                <Link href="/admin/review" prefetch={false} className="button">
                  Review
                </Link>
              )}
            </div>
          )}
        </div>
        {failure && <Failure>{failure}</Failure>}
        <VisitList visits={visits} isAtWork={isAtWork(data)} />
      </div>
    </>
  );
}
