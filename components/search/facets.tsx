import type { ReactNode } from "react";
import type { SearchAnswer, Step } from "@/lib/search/answer";
import { type ShownSearch, searchHref } from "./address";
import { StepLink } from "./step-link";

export function facetGroups(facets: SearchAnswer["facets"]): { name: string; steps: Step[] }[] {
  return Object.entries(facets)
    .map(([name, steps]) => ({ name, steps }))
    .filter(({ steps }) => steps.length > 0);
}

/** A side column on a wide screen; rows that scroll sideways on a narrow one. */
export function Facets({ facets, search }: { facets: SearchAnswer["facets"]; search: ShownSearch }): ReactNode {
  return facetGroups(facets).map(({ name, steps }) => (
    <nav key={name} aria-label={`Narrow by ${name}`} className="max-lg:flex max-lg:items-center lg:mb-6">
      <h3 className="eyebrow w-20 shrink-0 lg:mb-1.5">{name}</h3>
      <ul className="max-lg:flex max-lg:gap-2 max-lg:overflow-x-auto max-lg:p-1">
        {steps.map((step) => (
          <li key={searchHref(step.fields)}>
            <StepLink
              step={step}
              from={search}
              className="rounded-lg border-line px-2.5 py-1.5 hover:bg-tint max-lg:border max-lg:bg-card max-lg:whitespace-nowrap lg:-mx-2.5"
            />
          </li>
        ))}
      </ul>
    </nav>
  ));
}
