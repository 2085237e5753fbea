"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Failure } from "@/components/admin/action-form";
import { adminFetch } from "@/components/admin/admin-fetch";
import { AdminHeading } from "@/components/admin/admin-heading";
import { formatCount } from "@/components/ui/numbers";
import { Problem } from "@/components/ui/problem";
import { type ImportAction, statusText } from "@/lib/service/imports/requests";
import type { ImportView } from "@/lib/service/imports/view";
import { MappingForm } from "./mapping-form";
import { originText } from "./origin-text";
import { Outcome } from "./outcome";
import { ProgressBar } from "./progress-bar";
import { RowResults } from "./row-results";
import type { StageProps } from "./stage";

const POLL_MS = 600;

function Stage({ view, act }: StageProps): ReactNode {
  const { state, progress, table, error, counts } = view;
  if (progress) {
    const rows =
      state === "checking" || progress.total === 0
        ? ""
        : `${formatCount(progress.done)} of ${formatCount(progress.total)}. `;
    const note = `${rows}You can leave this page: the work goes on, even after a restart.`;
    return <ProgressBar label={statusText(view)} {...progress} note={note} onCancel={() => act({ step: "cancel" })} />;
  }
  if (state === "checking" || !table) {
    return (
      <>
        <Problem title={error ? "This file cannot be imported" : "The file was not checked"}>
          {error} Nothing has been published.
        </Problem>
        <div className="flex flex-wrap gap-3">
          <button type="button" className="button" onClick={() => act({ step: "discard" })}>
            Choose another file
          </button>
          {view.hasFile && (
            <button type="button" className="chip h-11 cursor-pointer px-4" onClick={() => act({ step: "check" })}>
              Check it again
            </button>
          )}
        </div>
      </>
    );
  }
  if (state === "ready" || state === "rehearsing" || state === "rehearsed") {
    return (
      <MappingForm key={table.sheet} view={view} table={table} act={act}>
        {error && <Problem title="The dry run failed">{error}</Problem>}
        {state === "rehearsed" && <RowResults title="Dry run: what an import would do" view={view} />}
      </MappingForm>
    );
  }
  return (
    <>
      <Outcome view={view} act={act} />
      {counts.rows > 0 && <RowResults title={state.startsWith("undo") ? "What it had done" : "Rows"} view={view} />}
    </>
  );
}

export function ImportPage({ first }: { first: ImportView }): ReactNode {
  const router = useRouter();
  const address = `/api/admin/imports/${first.id}`;
  const reading = useQuery({
    queryKey: ["import", first.id],
    queryFn: ({ signal }) => adminFetch<ImportView>(address, { signal }),
    initialData: first,
    staleTime: 0,
    gcTime: 0,
    refetchInterval: ({ state }) => (state.data?.progress ? POLL_MS : false),
  });
  const acting = useMutation({
    async mutationFn(action: ImportAction): Promise<void> {
      await adminFetch(`${address}/steps`, { method: "POST", body: action });
      if (action.step === "discard") router.replace("/admin/imports");
    },
    onSettled: (_, error, { step }) => (error || step !== "discard") && reading.refetch(),
    networkMode: "always",
  });
  const view = reading.data;
  const failure = acting.error ?? reading.error;
  return (
    <>
      <Link href="/admin/imports" className="mb-3 inline-flex items-center gap-1 text-sm text-muted hover:text-accent">
        <ArrowLeft size={16} />
        All imports
      </Link>
      <AdminHeading title={view.fileName}>{originText(view)}</AdminHeading>
      <p role="status" className="sr-only">
        {statusText(view)}
      </p>
      <div className="space-y-6">
        {failure && <Failure>{failure.message}</Failure>}
        <Stage view={view} act={(action) => acting.isPending || acting.mutate(action)} />
      </div>
    </>
  );
}
