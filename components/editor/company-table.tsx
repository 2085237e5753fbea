"use client";

import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Failure } from "@/components/admin/action-form";
import type { BulkRequest } from "@/lib/service/editing/requests";
import type { CompanyRow } from "@/lib/service/editing/views";
import { actOn } from "./actions";
import { ACTION_LABELS, actionsFor, isGone } from "./bulk-actions";
import { SelectAll, SelectOne, useSelection } from "./selection";
import { StatusBadge } from "./status-badge";

const DONE: Record<BulkRequest["action"], string> = {
  published: "published",
  draft: "unpublished",
  archived: "archived",
  delete: "deleted",
  restore: "restored",
};

export function CompanyTable({ companies, empty }: { companies: CompanyRow[]; empty: ReactNode }): ReactNode {
  const router = useRouter();
  const selection = useSelection(companies);
  const ids = selection.chosen.map(({ id }) => id);
  const [done, setDone] = useState<BulkRequest>();
  const { mutate, error, isPending } = useMutation({
    mutationFn: (request: BulkRequest) => actOn(request.ids, request.action),
    networkMode: "always",
    onSuccess(_, request): void {
      selection.set([]);
      setDone(request);
      router.refresh();
    },
  });
  return (
    <div className="card text-sm">
      <div className="sticky top-0 z-10 flex min-h-14 flex-wrap items-center gap-2 rounded-t-xl border-b border-line bg-card px-4 py-2">
        <SelectAll selection={selection} />
        {ids.length > 0 &&
          actionsFor(selection.chosen.map(({ status }) => status)).map((action) => (
            <button
              key={action}
              type="button"
              onClick={() => isPending || mutate({ ids, action })}
              className="chip cursor-pointer"
            >
              {ACTION_LABELS[action]}
            </button>
          ))}
        {ids.length === 2 && selection.chosen.every(({ status }) => !isGone(status)) && (
          <Link href={`/admin/companies/merge?a=${ids[0]}&b=${ids[1]}`} prefetch={false} className="chip">
            Compare and merge
          </Link>
        )}
        <p role="status" className="ml-auto">
          {done &&
            ids.length === 0 &&
            `${done.ids.length} ${done.ids.length === 1 ? "company" : "companies"} ${DONE[done.action]}. `}
          {done?.action === "delete" && ids.length === 0 && (
            <button
              type="button"
              onClick={() => mutate({ ids: done.ids, action: "restore" })}
              className="link cursor-pointer"
            >
              Undo
            </button>
          )}
        </p>
        {error && <Failure>{error.message}</Failure>}
      </div>
      {companies.length === 0 && <p className="px-6 py-14 text-center text-muted">{empty}</p>}
      <ul aria-label="Companies" className="divide-y divide-line">
        {companies.map(({ id, name, placeName, filings: [industry], status, isSample }) => (
          <li key={id} className="flex items-start gap-3 px-4 py-2.5 last:rounded-b-xl has-checked:bg-tint">
            <SelectOne selection={selection} id={id} name={name} />
            <div className="grid min-w-0 grow gap-x-4 md:grid-cols-[3fr_2fr_2fr]">
              <p>
                <Link
                  href={`/admin/companies/${id}`}
                  prefetch={false}
                  className="font-medium text-accent hover:underline"
                >
                  {name}
                </Link>{" "}
                {isSample && <span className="badge">Sample</span>}
              </p>
              <p className="text-muted">{placeName}</p>
              <p className="truncate text-muted">{industry ? `${industry.code} ${industry.title}` : "Not filed"}</p>
            </div>
            <span className="w-20 shrink-0 text-right">
              <StatusBadge status={status} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
