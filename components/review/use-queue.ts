import { useInfiniteQuery } from "@tanstack/react-query";
import { useState } from "react";
import { adminFetch } from "@/components/admin/admin-fetch";
import type { ReviewKind } from "@/lib/directory/review/queue";
import type { Resolution } from "@/lib/directory/review/resolve";
import type { DecisionRequest } from "@/lib/service/editing/requests";
import type { Queue, ReviewView } from "@/lib/service/editing/reviews";

export type Verdict = Omit<DecisionRequest, "id">;

export interface OpenQueue {
  counts: Queue["counts"];
  items: ReviewView[];
  /** Whether more are waiting than are shown. */
  hasMore: boolean;
  isError: boolean;
  /** Why a decision could not be carried out, for each item that came back. */
  failures: ReadonlyMap<number, string>;
  /** Hides the items at once, so that nobody waits on the server between two of them. */
  decide(decisions: DecisionRequest[]): void;
  submit(decision: DecisionRequest): Promise<void>;
  showMore(): void;
  reload(): void;
}

const PATH = "/api/admin/review";

/** The plain decision on an item. Of a pair, it keeps the one that is shown on the left. */
export function verdictOn({ company, other }: ReviewView, action: Verdict["action"]): Verdict {
  return { action, keepId: company && other ? other.id : undefined };
}

export function useQueue(kind: ReviewKind | undefined, first: Queue): OpenQueue {
  const { data, isError, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: [PATH, kind],
    queryFn: ({ pageParam }) =>
      adminFetch<Queue>(`${PATH}?${new URLSearchParams({ kind: kind ?? "", after: pageParam })}`),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
    initialData: { pages: [first], pageParams: [""] },
    // Back brings the page as it was first rendered, which other decisions have overtaken.
    refetchOnMount: "always",
    gcTime: 0,
  });
  const [hidden, setHidden] = useState<number[]>([]);
  const [failures, setFailures] = useState(new Map<number, string>());

  async function send(decisions: DecisionRequest[]): Promise<Resolution["failed"]> {
    const { failed } = await adminFetch<Resolution>(PATH, { method: "POST", body: { decisions } });
    refetch();
    return failed;
  }

  return {
    counts: (data.pages[0] ?? first).counts,
    items: data.pages.flatMap(({ items }) => items).filter(({ id }) => !hidden.includes(id)),
    hasMore: hasNextPage,
    isError,
    failures,
    async decide(decisions): Promise<void> {
      setHidden((ids) => [...ids, ...decisions.map(({ id }) => id)]);
      const failed = await send(decisions).catch(({ message }: Error) => decisions.map(({ id }) => ({ id, message })));
      setHidden((ids) => ids.filter((id) => !failed.some((failure) => failure.id === id)));
      setFailures((earlier) => new Map([...earlier, ...failed.map(({ id, message }) => [id, message] as const)]));
    },
    async submit(decision): Promise<void> {
      const [failure] = await send([decision]);
      if (failure) throw new Error(failure.message);
      setHidden((ids) => [...ids, decision.id]);
    },
    showMore: fetchNextPage,
    reload: refetch,
  };
}
