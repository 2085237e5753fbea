import type { ReactNode } from "react";
import type { Step } from "@/lib/search/answer";
import { searchHref } from "./address";
import { SearchLink } from "./search-link";
import { StepLink } from "./step-link";

export function NoResults({ relaxations, query }: { relaxations: Step[]; query: string }): ReactNode {
  return (
    <div className="card space-y-4 p-5">
      {relaxations.length > 0 && (
        <nav aria-label="Wider searches" className="space-y-2">
          <h3 className="font-semibold">These searches have suppliers</h3>
          {relaxations.map((step) => (
            <StepLink
              key={searchHref(step.fields, query)}
              step={step}
              query={query}
              className="rounded-lg border border-line px-4 py-3 font-medium text-accent hover:border-accent"
            />
          ))}
        </nav>
      )}
      <p className="text-sm text-muted">
        Try a more general word, leave a field empty, or{" "}
        <SearchLink href={searchHref({})} className="link">
          see all suppliers
        </SearchLink>
        .
      </p>
    </div>
  );
}
