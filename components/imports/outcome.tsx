import { CircleAlert, CircleCheck, Undo2 } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { formatCount } from "@/components/ui/numbers";
import { statusText, undoText } from "@/lib/service/imports/requests";
import type { ImportView } from "@/lib/service/imports/view";
import type { StageProps } from "./stage";

const QUIET = "chip h-11 cursor-pointer px-4";

function explain({ state, counts, table, error, undone }: ImportView): string {
  if (state === "undone") return undone ? `Of its companies: ${undoText(undone)}.` : "Its changes were taken back.";
  if (state === "undoing") return error ?? "Some of its changes are still in the directory.";
  if (state === "importing") {
    return `${error ?? ""} ${formatCount(counts.rows)} of ${formatCount(table?.rowCount ?? 0)} rows were done, and stay published.`;
  }
  const companies = counts.created + counts.updated + counts.unchanged;
  if (companies === 0) return "No row was a company. The reasons are below.";
  const [filed, placed] = [companies - counts.unfiled, counts.placed].map(formatCount);
  return `${formatCount(companies)} ${companies === 1 ? "company" : "companies"}: ${filed} filed under an industry, ${placed} placed on the map.`;
}

/** How an import ended, and what can be done next. */
export function Outcome({ view, act }: StageProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { state, counts, hasFile } = view;
  const isWhole = state === "imported" || state === "undone";
  const Icon = isWhole ? CircleCheck : CircleAlert;
  return (
    <div className="card space-y-4 p-5">
      <div className="flex gap-3">
        <Icon size={22} className={`mt-0.5 ${isWhole ? "text-accent" : "text-danger"}`} />
        <div>
          <h2 className="text-lg font-semibold">{statusText(view)}</h2>
          <p className="text-sm text-muted">{explain(view)}</p>
        </div>
      </div>
      {state !== "undone" && (
        <div className="flex flex-wrap gap-3">
          {state === "importing" && hasFile && (
            <button type="button" className="button" onClick={() => act({ step: "resume" })}>
              Resume
            </button>
          )}
          {state === "imported" && (
            <Link href="/" className="button">
              Search the directory
            </Link>
          )}
          {state === "imported" && counts.toReview > 0 && (
            <Link href="/admin/review" className={QUIET}>
              Review {formatCount(counts.toReview)} in doubt
            </Link>
          )}
          <button type="button" className={QUIET} aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
            <Undo2 size={16} />
            Undo this import
          </button>
        </div>
      )}
      {state !== "undone" && isAsking && (
        <div className="flex flex-wrap items-center justify-between gap-3 rounded-lg bg-tint p-4">
          <p className="text-sm">
            The companies that it created are removed, and the values that it changed go back. Later edits are kept.
          </p>
          <button type="button" className="button" onClick={() => act({ step: "undo" })}>
            Yes, undo it
          </button>
        </div>
      )}
    </div>
  );
}
