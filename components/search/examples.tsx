import type { ReactNode } from "react";
import { searchHref } from "./address";
import { SearchLink } from "./search-link";

export const SENTENCE_EXAMPLE = "hydraulic cylinders, at least 3000 psi, bore 4 in, Midwest";

export const EXAMPLES = [
  SENTENCE_EXAMPLE,
  "cardboard shipping cartons",
  "wooden skids",
  "solar panels in Germany",
  "CNC machining within 200 miles of Chicago",
];

export function Examples(): ReactNode {
  return (
    <nav aria-label="Examples" className="mt-5 flex flex-wrap items-center gap-2">
      <span className="mr-1 text-sm text-muted">Try</span>
      {EXAMPLES.map((q) => (
        <SearchLink key={q} href={searchHref({ q })} className="chip">
          {q}
        </SearchLink>
      ))}
    </nav>
  );
}
