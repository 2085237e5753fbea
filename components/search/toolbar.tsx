import { Map as MapIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { SearchQuery } from "@/lib/search/query";
import { searchHref } from "./address";
import { ViewLink } from "./search-link";

interface Props {
  query: string;
  sorts: SearchQuery["sort"][];
  chosen: SearchQuery["sort"] | undefined;
}

/** The order of the results, and the map's switch. */
export function Toolbar({ query, sorts, chosen = "relevance" }: Props): ReactNode {
  const parameters = new URLSearchParams(query);
  const mapOpen = parameters.has("map");
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
      <nav aria-label="Sort by" className="flex items-center">
        <span className="mr-2 text-muted max-sm:hidden">Sort by</span>
        {sorts.map((sort) => (
          <ViewLink
            key={sort}
            href={searchHref({ sort: sort === "relevance" ? undefined : sort }, query)}
            aria-current={sort === chosen ? "true" : undefined}
            className="rounded-lg px-2 py-1.5 font-medium text-muted capitalize hover:text-ink aria-[current]:bg-tint aria-[current]:text-accent sm:px-2.5"
          >
            {sort}
          </ViewLink>
        ))}
      </nav>
      <ViewLink
        href={searchHref({ map: mapOpen ? "" : "open", offset: Number(parameters.get("offset")) }, query)}
        className={`chip py-2 max-sm:px-2.5 sm:py-1.5 ${mapOpen ? "border-accent/40 bg-tint text-accent" : ""}`}
      >
        <MapIcon size={16} />
        <span className="max-sm:sr-only">{mapOpen ? "Hide map" : "Show map"}</span>
      </ViewLink>
    </div>
  );
}
