import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import type { Step } from "@/lib/search/answer";
import { type ShownSearch, stepHref } from "./address";
import { SearchLink } from "./search-link";

interface Props {
  step: Step;
  from: ShownSearch;
  className: string;
}

/** A step from a search, with the number of companies that it gives. */
export function StepLink({ step, from, className }: Props): ReactNode {
  return (
    <SearchLink
      href={stepHref(step.fields, from)}
      industry={step.fields.sic}
      className={`flex items-baseline justify-between gap-3 text-sm hover:text-accent ${className}`}
    >
      <span>{step.label}</span>{" "}
      <span className="text-xs whitespace-nowrap text-muted tabular-nums">{formatCount(step.count)}</span>
    </SearchLink>
  );
}
