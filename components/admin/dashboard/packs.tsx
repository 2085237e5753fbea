"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { PacksView } from "@/lib/service/dashboard/packs";
import { ActionButton } from "../action-button";
import { Failure } from "../action-form";
import { adminFetch } from "../admin-fetch";

const PATH = "/api/admin/dashboard/packs";
const POLL_MS = 500;

function isInstalling(job: PacksView["job"] | undefined): boolean {
  return job?.state === "queued" || job?.state === "running";
}

export function Packs({ first, mayInstall }: { first: PacksView; mayInstall: boolean }): ReactNode {
  const { data, refetch } = useQuery({
    queryKey: ["packs"],
    queryFn: () => adminFetch<PacksView>(PATH),
    initialData: first,
    gcTime: 0,
    refetchInterval: ({ state }) => isInstalling(state.data?.job) && POLL_MS,
  });
  const { packs, job } = data;
  const ask = (method: "POST" | "DELETE"): Promise<unknown> => adminFetch(PATH, { method }).then(() => refetch());
  const isMissing = packs.some(({ headings }) => headings === null);
  return (
    <Section title="Reference packs">
      <p className="text-sm text-muted">
        The official indexes of products and services improve matching and classification. The server downloads them,
        about 2.4 MB, and checks them.
      </p>
      <ul className="divide-y divide-line">
        {packs.map(({ title, publisher, headings }) => (
          <li key={title} className="flex items-center justify-between gap-3 py-2 text-sm">
            <div>
              <p className="font-medium">{title}</p>
              <p className="text-muted">{publisher}</p>
            </div>
            <span className="badge">{headings === null ? "Not installed" : `${formatCount(headings)} headings`}</span>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-3 text-sm">
        {job && isInstalling(job) ? (
          <>
            <span role="status">{job.total > 0 && job.done >= job.total ? "Installing…" : "Downloading…"}</span>
            <progress
              aria-label="Download"
              max={job.total || 1}
              value={job.total ? job.done : undefined}
              className="min-w-0 flex-1 accent-accent"
            />
            {mayInstall && <ActionButton action={() => ask("DELETE")}>Cancel</ActionButton>}
          </>
        ) : (
          isMissing && (
            <>
              {job?.error && <Failure>{job.error}</Failure>}
              {mayInstall ? (
                <ActionButton className="button" action={() => ask("POST")}>
                  Install reference packs
                </ActionButton>
              ) : (
                <p className="text-muted">An admin can install them.</p>
              )}
            </>
          )
        )}
      </div>
    </Section>
  );
}
