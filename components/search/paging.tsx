import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import { searchHref } from "./address";
import { SearchLink } from "./search-link";

interface Props {
  total: number;
  offset: number;
  limit: number;
  query: string;
}

export function Paging({ total, offset, limit, query }: Props): ReactNode {
  if (offset >= total) {
    return (
      <p className="card p-5 text-sm">
        This page is past the last result.{" "}
        <SearchLink href={searchHref({}, query)} className="link">
          Go to the first page
        </SearchLink>
      </p>
    );
  }
  if (offset === 0 && total <= limit) return null;
  return (
    <nav aria-label="Pages" className="flex flex-wrap items-center gap-2">
      <p className="grow text-sm text-muted">
        {formatCount(offset + 1)}–{formatCount(Math.min(offset + limit, total))} of {formatCount(total)}
      </p>
      {offset > 0 && (
        <SearchLink rel="prev" href={searchHref({ offset: Math.max(0, offset - limit) }, query)} className="chip py-2">
          <ChevronLeft size={16} />
          Previous
        </SearchLink>
      )}
      {offset + limit < total && (
        <SearchLink rel="next" href={searchHref({ offset: offset + limit }, query)} className="chip py-2">
          Next
          <ChevronRight size={16} />
        </SearchLink>
      )}
    </nav>
  );
}
