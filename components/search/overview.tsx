import type { ReactNode } from "react";
import { SampleNote } from "@/components/company/sample-note";
import { supplierCount } from "@/components/ui/numbers";
import type { SearchAnswer } from "@/lib/search/answer";
import { searchHref } from "./address";
import { facetGroups } from "./facets";
import { SearchLink } from "./search-link";
import { StepLink } from "./step-link";

/** What the whole directory holds, from the answer to an empty search. */
export function Overview({ answer }: { answer: SearchAnswer }): ReactNode {
  return (
    <div className="space-y-4 pt-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-lg font-semibold">{supplierCount(answer.total)} listed</h2>
        <SearchLink href={searchHref({})} className="link text-sm">
          Browse all
        </SearchLink>
      </div>
      {answer.results.some((result) => result.isSample) && <SampleNote />}
      <div className="grid gap-4 md:grid-cols-2">
        {facetGroups(answer.facets).map(({ name, steps }) => (
          <nav key={name} aria-label={`Browse by ${name}`} className="card px-5 pt-4 pb-2">
            <h3 className="eyebrow mb-1">By {name}</h3>
            <ul className="divide-y divide-line">
              {steps.map((step) => (
                <li key={searchHref(step.fields)}>
                  <StepLink step={step} from={{ query: "", fields: answer.interpretation.fields }} className="py-2" />
                </li>
              ))}
            </ul>
          </nav>
        ))}
      </div>
    </div>
  );
}
