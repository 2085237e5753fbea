import type { ReactNode } from "react";
import type { SearchFields } from "@/lib/search/query";
import { searchHref } from "./address";
import { SearchLink } from "./search-link";

const EXAMPLES: Record<string, Partial<SearchFields>> = {
  "hydraulic cylinders in Ohio": { industry: "hydraulic cylinders", location: "Ohio" },
  "cardboard shipping cartons": { product: "cardboard shipping cartons" },
  "wooden skids": { industry: "wooden skids" },
  "solar panels in Germany": { product: "solar panels", location: "Germany" },
  "CNC machining": { product: "CNC machining" },
};

export function Examples(): ReactNode {
  return (
    <nav aria-label="Examples" className="mt-5 flex flex-wrap items-center gap-2">
      <span className="mr-1 text-sm text-muted">Try</span>
      {Object.entries(EXAMPLES).map(([label, fields]) => (
        <SearchLink key={label} href={searchHref(fields)} className="chip">
          {label}
        </SearchLink>
      ))}
    </nav>
  );
}
