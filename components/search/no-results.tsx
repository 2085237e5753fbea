import type { ReactNode } from "react";
import { Quoted } from "@/components/ui/quoted";
import type { Step } from "@/lib/search/answer";
import { type ShownSearch, searchHref } from "./address";
import { roleName } from "./role";
import { SearchLink } from "./search-link";
import { StepLink } from "./step-link";

interface Props {
  emptiedBy: string | null;
  relaxations: Step[];
  search: ShownSearch;
}

export function NoResults({ emptiedBy, relaxations, search }: Props): ReactNode {
  return (
    <div className="card space-y-4 p-5">
      {emptiedBy && (
        <p>
          <Quoted>{emptiedBy}</Quoted>
        </p>
      )}
      {relaxations.length > 0 && (
        <nav aria-label="Wider searches" className="space-y-2">
          <h3 className="font-semibold">These searches have {roleName(search.fields.find)}s</h3>
          {relaxations.map((step) => (
            <StepLink
              key={searchHref(step.fields)}
              step={step}
              from={search}
              className="rounded-lg border border-line px-4 py-3 font-medium text-accent hover:border-accent"
            />
          ))}
        </nav>
      )}
      <p className="text-sm text-muted">
        Try a more general word, remove a part of the search, or{" "}
        <SearchLink href={searchHref({})} className="link">
          see all suppliers
        </SearchLink>
        .
      </p>
    </div>
  );
}
