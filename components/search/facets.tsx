import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import type { SearchAnswer, Step } from "@/lib/search/answer";
import { type ShownSearch, searchHref } from "./address";
import { StepLink } from "./step-link";

export function facetGroups(facets: SearchAnswer["facets"]): { name: string; steps: Step[] }[] {
  return Object.entries(facets)
    .map(([name, steps]) => ({ name, steps }))
    .filter(({ steps }) => steps.length > 0);
}

/** A side column on a wide screen. On a narrow one they fold away, so that the first result is in sight. */
export function Facets({ facets, search }: { facets: SearchAnswer["facets"]; search: ShownSearch }): ReactNode {
  const groups = facetGroups(facets).map(({ name, steps }) => (
    <nav key={name} aria-label={`Narrow by ${name}`} className="mb-3 lg:mb-6">
      <h3 className="eyebrow mb-1.5">{name}</h3>
      <ul>
        {steps.map((step) => (
          <li key={searchHref(step.fields)}>
            <StepLink step={step} from={search} className="-mx-2.5 rounded-lg px-2.5 py-1.5 hover:bg-tint" />
          </li>
        ))}
      </ul>
    </nav>
  ));
  if (groups.length === 0) return null;
  return (
    <>
      <details key={search.query} className="card group rounded-lg lg:hidden">
        <summary className="flex cursor-pointer list-none items-center justify-between px-4 py-2.5 text-sm font-medium [&::-webkit-details-marker]:hidden">
          Narrow the results
          <ChevronDown size={16} className="group-open:rotate-180" />
        </summary>
        <div className="grid gap-x-10 px-4 pt-1 sm:grid-cols-2">{groups}</div>
      </details>
      <div className="px-4 max-lg:hidden">{groups}</div>
    </>
  );
}
