"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Failure } from "@/components/admin/action-form";
import type { Decision } from "@/lib/associations/links/decide";
import type { ListedLink } from "@/lib/associations/links/list";
import { useDecision } from "./use-decision";

const ACTIONS: Record<ListedLink["state"], Record<string, Decision["action"]>> = {
  discovered: { Pin: "pin", Remove: "remove" },
  learned: { Pin: "pin", Remove: "remove" },
  pinned: { Unpin: "reset", Remove: "remove" },
  removed: { Restore: "reset" },
};

export function LinkActions({ link: { first, second, state } }: { link: ListedLink }): ReactNode {
  const { mutate, error, isPending } = useMutation({ mutationFn: useDecision(), networkMode: "always" });
  return (
    <div className="flex flex-wrap gap-2 sm:justify-end">
      {Object.entries(ACTIONS[state]).map(([label, action]) => (
        <button
          key={label}
          type="button"
          aria-label={`${label} the link between ${first.name} and ${second.name}`}
          aria-disabled={isPending}
          className="chip cursor-pointer aria-disabled:opacity-60"
          onClick={() => mutate({ first: first.key, second: second.key, action })}
        >
          {label}
        </button>
      ))}
      {error && <Failure>{error.message}</Failure>}
    </div>
  );
}
