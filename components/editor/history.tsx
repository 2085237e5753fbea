import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { adminFetch } from "@/components/admin/admin-fetch";
import { Unanswered } from "@/components/ui/problem";
import { Section } from "@/components/ui/section";
import type { HistoryEntry, History as HistoryPage } from "@/lib/directory/history";
import type { Product } from "@/lib/directory/profile";
import type { Filing } from "@/lib/matching/filing";
import type { Listing } from "@/lib/service/editing/views";
import { isGone } from "./bulk-actions";
import { Differences } from "./differences";
import { productDraftOf, productText } from "./draft";
import { labelOf } from "./field-labels";
import { Moment } from "./moment";

const DEEDS: Record<HistoryEntry["kind"], string> = {
  created: "Created",
  updated: "Updated",
  edited: "Edited",
  deleted: "Deleted",
  restored: "Restored",
  merged: "Merged",
  reverted: "Change undone",
  undone: "Import undone",
};

function textOf(field: string, value: unknown): string {
  if (field === "products") return (value as Product[]).map(productDraftOf).map(productText).join("\n");
  if (field === "industries") return (value as Filing[]).map(({ code, origin }) => `${code} (${origin})`).join("\n");
  return [value].flat().join("\n");
}

/** Being created, deleted or restored is taken back with the listing's own buttons. */
const UNDOABLE: HistoryEntry["kind"][] = ["updated", "edited", "reverted", "undone", "merged"];

export function History({ listing, onChanged }: { listing: Listing; onChanged(): Promise<void> }): ReactNode {
  const path = `/api/admin/companies/${listing.id}/history`;
  const { data, isError, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: [path, listing.version],
    queryFn: ({ pageParam }) => adminFetch<HistoryPage>(`${path}?after=${pageParam}`),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next?.toString(),
  });
  const revert = (revision: number): Promise<void> =>
    adminFetch(path, { method: "POST", body: { revision } }).then(onChanged);
  if (isError) return <Unanswered retry={refetch} />;
  return (
    <Section title="History">
      {!data && <p className="text-sm text-muted">Loading…</p>}
      <ol className="space-y-5 text-sm">
        {data?.pages
          .flatMap(({ entries }) => entries)
          .map(({ revision, kind, actor, at, fields }) => (
            <li key={revision} className="space-y-2 border-l-2 border-line pl-3">
              <div className="flex flex-wrap items-baseline gap-x-3">
                <span>
                  <strong className="font-semibold">{DEEDS[kind]}</strong> by {actor}
                </span>
                <span className="grow text-muted">
                  <Moment at={at} />
                </span>
                {UNDOABLE.includes(kind) && fields.length > 0 && !isGone(listing.status) && (
                  <ActionButton action={() => revert(revision)} className="link">
                    Undo this change
                  </ActionButton>
                )}
              </div>
              {fields.length > 0 && (
                <Differences
                  headings={["Before", "After"]}
                  rows={fields.map(({ field, before, after }) => ({
                    label: labelOf(field),
                    before: textOf(field, before),
                    after: textOf(field, after),
                  }))}
                />
              )}
            </li>
          ))}
      </ol>
      {hasNextPage && (
        <button type="button" onClick={() => fetchNextPage()} className="chip cursor-pointer">
          Show earlier changes
        </button>
      )}
    </Section>
  );
}
