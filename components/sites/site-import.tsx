"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { Failure } from "@/components/admin/action-form";
import { adminFetch } from "@/components/admin/admin-fetch";
import { AdminHeading } from "@/components/admin/admin-heading";
import { Moment } from "@/components/ui/moment";
import { formatCount } from "@/components/ui/numbers";
import type { SiteImport } from "@/lib/ingest/site/site-imports";
import { STATE_LABELS } from "./state-labels";
import { VisitList } from "./visit-list";

const POLL_MS = 1000;

function isAtWork({ state }: SiteImport): boolean {
  return state === "queued" || state === "running";
}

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
  const hasDrafts = visits.some(({ outcome }) => outcome === "drafted" || outcome === "proposed");
  const failure = data.error ?? (cancel.error ?? error)?.message;
  return (
    <>
      <AdminHeading title="Import from web sites">
        Started <Moment at={data.startedAt} />.{isAtWork(data) && " It goes on if you leave this page."}
      </AdminHeading>
      <div className="card mb-6 flex flex-wrap items-center gap-x-6 gap-y-4 p-5">
        <div className="min-w-52 flex-1 space-y-2">
          <p role="status" className="text-sm font-medium">
            {STATE_LABELS[data.state]}: {formatCount(done)} of {formatCount(visits.length)}{" "}
            {visits.length === 1 ? "address" : "addresses"}
          </p>
          <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-line">
            <div
              className="h-full bg-accent transition-[width]"
              style={{ width: `${(100 * done) / visits.length}%` }}
            />
          </div>
        </div>
        {isAtWork(data) ? (
          <button type="button" className="chip h-11 cursor-pointer px-5 font-medium" onClick={() => cancel.mutate()}>
            Cancel
          </button>
        ) : (
          <Link href="/admin/sites" prefetch={false} className="chip h-11 px-5 font-medium">
            Import more
          </Link>
        )}
        {hasDrafts && (
          <Link href="/admin/review" prefetch={false} className="button">
            Review
          </Link>
        )}
        {failure && <Failure>{failure}</Failure>}
      </div>
      <VisitList visits={visits} isAtWork={isAtWork(data)} />
    </>
  );
}
