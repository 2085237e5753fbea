import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import type { Step } from "@/lib/search/answer";
import { searchHref } from "./address";
import { SearchLink } from "./search-link";

/** A step from the search `query`, with the number of suppliers that it gives. */
export function StepLink({ step, query, className }: { step: Step; query: string; className: string }): ReactNode {
  return (
    <SearchLink
      href={searchHref(step.fields, query)}
      className={`flex items-baseline justify-between gap-3 text-sm hover:text-accent ${className}`}
    >
      <span>{step.label}</span>{" "}
      <span className="text-xs whitespace-nowrap text-muted tabular-nums">{formatCount(step.count)}</span>
    </SearchLink>
  );
}
