"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Meter } from "@/components/ui/meter";
import { formatChance } from "@/components/ui/numbers";
import { fetchOutcome } from "@/lib/http/outcome";
import type { Classification, Suggestion } from "@/lib/matching/requests";
import { useSettled } from "./use-settled";

interface Props {
  /** Shown until something is typed in the search box. */
  suggestions: Suggestion[];
  /** Codes that are not offered again. */
  chosen: string[];
  onChoose(code: string): void;
  /** Numbers the choices, for a page where digits choose them. */
  isNumbered?: boolean;
}

/** Industries with their evidence, and a search for any other. */
export function IndustryChoices({ suggestions, chosen, onChoose, isNumbered }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const text = useSettled(typed.trim());
  const { data, isError, isFetching } = useQuery({
    queryKey: ["industry-choices", text],
    enabled: text !== "",
    queryFn: ({ signal }) =>
      fetchOutcome<Classification>("classify", { method: "POST", body: JSON.stringify({ text, limit: 6 }), signal }),
  });
  const found = typed && text ? (data?.answer?.suggestions ?? []) : suggestions;
  const offered = found.filter(({ code }) => !chosen.includes(code));
  return (
    <div className="space-y-2">
      <input
        type="search"
        aria-label="Find an industry"
        placeholder="Search by words or code"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        className="field h-10 px-3"
      />
      <ul
        aria-label="Suggested industries"
        className="divide-y divide-line rounded-lg border border-line text-sm empty:hidden"
      >
        {offered.map(({ code, title, confidence, evidence }, position) => (
          <li key={code}>
            <button
              type="button"
              data-key={isNumbered && position + 1}
              onClick={() => {
                setTyped("");
                onChoose(code);
              }}
              className="flex w-full cursor-pointer items-baseline gap-x-3 gap-y-1 px-3 py-2 text-left -outline-offset-2 hover:bg-tint max-sm:flex-col"
            >
              {isNumbered && <kbd className="badge font-sans max-sm:hidden">{position + 1}</kbd>}
              <span className="grow">
                <span className="font-semibold text-accent tabular-nums">{code}</span>{" "}
                <span className="font-medium">{title}</span>
                {evidence.length > 0 && (
                  <span className="block text-xs text-muted">
                    Matches {[...new Set(evidence.map(({ heading }) => heading))].join(" · ")}
                  </span>
                )}
              </span>
              <Meter value={confidence} label={`${formatChance(confidence)} likely`} />
            </button>
          </li>
        ))}
      </ul>
      {typed && text && !isFetching && found.length === 0 && (
        <p role="status" className="text-sm text-muted">
          {isError ? "The directory did not answer." : "No industry fits. Name a product or a service, or give a code."}
        </p>
      )}
    </div>
  );
}
