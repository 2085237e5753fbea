"use client";

import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Failure } from "@/components/admin/action-form";
import { SelectAll, SelectOne, useSelection } from "@/components/editor/selection";
import { Unanswered } from "@/components/ui/problem";
import type { ReviewKind } from "@/lib/directory/review/queue";
import type { Queue, ReviewView } from "@/lib/service/editing/reviews";
import { ItemDetail } from "./item-detail";
import { KeyButton } from "./key-button";
import { KindTabs } from "./kind-tabs";
import { KINDS } from "./kinds";
import { useQueue, type Verdict, verdictOn } from "./use-queue";
import { useShortcuts } from "./use-shortcuts";

const nameOf = ({ company, proposal }: ReviewView): string => company?.name ?? proposal?.name ?? "";

/** One stray key must not throw away what somebody wrote. */
function isConfirmed(items: ReviewView[], action: Verdict["action"]): boolean {
  const lost = action === "reject" ? items.filter(({ kind, proposal }) => proposal || kind === "draft") : [];
  return lost.length === 0 || confirm(`Throw away what was proposed for ${lost.map(nameOf).join("; ")}?`);
}

/** Keeps the keyboard and the screen with the item that is open. */
function follow(row: HTMLElement | null): void {
  row?.focus({ preventScroll: true });
  row?.closest("li")?.scrollIntoView({ block: "nearest" });
}

export function ReviewQueue({ kind, first }: { kind?: ReviewKind; first: Queue }): ReactNode {
  const { counts, items, hasMore, isError, failures, decide, submit, showMore, reload } = useQueue(kind, first);
  const selection = useSelection(items);
  const [openId, setOpenId] = useState(first.items[0]?.id);
  const at = Math.max(
    items.findIndex(({ id }) => id === openId),
    0,
  );
  // An item that arrives or comes back above must not take the place of the one being read.
  if (items[at] && items[at].id !== openId) setOpenId(items[at].id);
  const moveOn = (): void => setOpenId((items[at + 1] ?? items[at - 1])?.id);
  const decideChosen = (action: Verdict["action"]): void => {
    if (!isConfirmed(selection.chosen, action)) return;
    decide(selection.chosen.map((item) => ({ id: item.id, ...verdictOn(item, action) })));
    selection.set([]);
  };
  useShortcuts();

  return (
    <div className="space-y-4">
      <KindTabs current={kind} counts={counts} />
      {isError && <Unanswered retry={reload} />}
      {items.length === 0 ? (
        <p role="status" className="card px-6 py-14 text-center text-sm text-muted">
          {hasMore ? (
            "Loading…"
          ) : (
            <>
              <CircleCheck size={28} className="mx-auto mb-2 text-accent" />
              Nothing is waiting here.
            </>
          )}
        </p>
      ) : (
        <div className="card overflow-clip text-sm">
          <div className="flex min-h-14 flex-wrap items-center gap-2 border-b border-line px-4 py-2">
            <SelectAll selection={selection} shortcut="*" />
            {selection.chosen.length > 0 && (
              <>
                <KeyButton shortcut="A" onClick={() => decideChosen("accept")}>
                  Accept selected
                </KeyButton>
                <KeyButton shortcut="R" onClick={() => decideChosen("reject")}>
                  Reject selected
                </KeyButton>
              </>
            )}
            <p className="ml-auto text-xs text-muted max-md:hidden [&>kbd]:font-sans">
              <kbd className="badge">J</kbd> <kbd className="badge">K</kbd> move · <kbd className="badge">X</kbd> select
              · <kbd className="badge">*</kbd> select all · <kbd className="badge">O</kbd> open
            </p>
          </div>
          <ul aria-label="Waiting for review" className="divide-y divide-line">
            {items.map((item, position) => {
              const { id } = item;
              const isOpen = position === at;
              return (
                <li
                  key={id}
                  className={`scroll-my-16 px-4 py-2.5 ${isOpen ? "shadow-[inset_3px_0_var(--color-accent)]" : ""}`}
                >
                  <div className="flex items-start gap-3">
                    <SelectOne selection={selection} id={id} name={nameOf(item)} shortcut={isOpen ? "x" : undefined} />
                    <button
                      type="button"
                      ref={isOpen ? follow : undefined}
                      aria-expanded={isOpen}
                      data-key={{ [at + 1]: "j", [at - 1]: "k" }[position]}
                      data-repeats
                      onClick={() => setOpenId(id)}
                      className="-mx-1.5 flex min-w-0 grow cursor-pointer px-1.5 outline-offset-1 items-start justify-between gap-3 rounded-sm text-left"
                    >
                      <span>
                        <span className="mr-2 font-semibold">{nameOf(item)}</span>{" "}
                        <span className="text-muted">
                          {[item.company?.placeName, item.reasons.join(" ")].filter(Boolean).join(" · ")}
                        </span>
                      </span>
                      <span className="badge shrink-0">{KINDS[item.kind].name}</span>
                    </button>
                  </div>
                  <div className="mt-3 mb-2 space-y-4 empty:hidden sm:pl-7">
                    {failures.has(id) && <Failure>{failures.get(id)}</Failure>}
                    {isOpen && (
                      <ItemDetail
                        item={item}
                        decide={(verdict) => {
                          if (!isConfirmed([item], verdict.action)) return;
                          moveOn();
                          decide([{ id, ...verdict }]);
                        }}
                        submit={(verdict) => submit({ id, ...verdict }).then(moveOn)}
                      />
                    )}
                  </div>
                </li>
              );
            })}
          </ul>
        </div>
      )}
      {hasMore && items.length > 0 && (
        <button type="button" onClick={() => showMore()} className="chip cursor-pointer">
          Show more
        </button>
      )}
    </div>
  );
}
