"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { InPageLink } from "@/components/ui/in-page-link";
import { Loading } from "@/components/ui/loading";
import { Problem, Unanswered } from "@/components/ui/problem";
import { fetchOutcome } from "@/lib/http/outcome";
import type { Classification } from "@/lib/matching/requests";
import { classifyHref, classifyKey } from "./address";
import { Suggestions } from "./suggestions";
import { useDescription } from "./use-description";

const EXAMPLES = [
  "wooden pallets",
  "wholesale plumbing supplies",
  "truck repair",
  "We roast coffee and run three cafés",
];

export function CodeFinder(): ReactNode {
  const { typed, settled, type, settle } = useDescription();
  const blank = settled.trim() === "";
  const { data, isError, isFetching, refetch } = useQuery({
    queryKey: classifyKey(settled),
    queryFn: async ({ signal }) => {
      const request = {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ text: settled }),
        signal,
      };
      return { blank, ...(await fetchOutcome<Classification>("classify", request)) };
    },
  });

  function body(): ReactNode {
    if (isError && !isFetching && !blank) return <Unanswered retry={refetch} />;
    // The answer to a blank text stays while the first real one loads, and must not read as "nothing fits".
    if (blank || data?.blank) {
      return (
        <p className="rounded-xl border border-dashed border-edge px-6 py-14 text-center text-sm text-muted">
          Suggestions appear here, each with its confidence and its evidence.
        </p>
      );
    }
    if (!data) return undefined;
    return data.answer ? (
      <Suggestions classification={data.answer} />
    ) : (
      <Problem title="This text could not be classified">{data.refusal}</Problem>
    );
  }

  return (
    <div className="mt-6 grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[2fr_3fr]">
      <form action="/classify" className="space-y-3 lg:sticky lg:top-6">
        <label className="block">
          <span className="mb-1 block text-xs font-semibold">What does the business make, sell or do?</span>
          <textarea
            name="text"
            value={typed}
            onChange={(event) => type(event.target.value)}
            placeholder="A few words, or a whole company description"
            className="field block h-28 p-3 lg:h-48"
          />
        </label>
        <noscript>
          <button type="submit" className="button mb-3">
            Find codes
          </button>
        </noscript>
        <nav aria-label="Examples" className={`flex flex-wrap items-center gap-2 ${blank ? "" : "max-lg:hidden"}`}>
          <span className="mr-1 text-sm text-muted">Try</span>
          {EXAMPLES.map((example) => (
            <InPageLink key={example} href={classifyHref(example)} onFollow={() => settle(example)} className="chip">
              {example}
            </InPageLink>
          ))}
        </nav>
      </form>
      <div className="lg:pt-5">
        <Loading busy={isFetching}>{body()}</Loading>
      </div>
    </div>
  );
}
