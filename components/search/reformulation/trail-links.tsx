import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ShownSearch } from "../address";
import { SearchLink } from "../search-link";
import { trailTo } from "./trail";

export function TrailLinks({ search }: { search: ShownSearch }): ReactNode {
  const trail = trailTo(search.fields);
  if (trail.length < 2) return null;
  return (
    <nav aria-label="Your steps">
      <ol className="flex flex-wrap items-center gap-x-1 text-sm text-muted">
        {trail.map(({ label, href, key }, position) =>
          position === trail.length - 1 ? (
            <li key={key} aria-current="step" className="max-w-64 truncate py-0.5 font-medium text-ink">
              {label}
            </li>
          ) : (
            <li key={key} className="flex items-center gap-1">
              <SearchLink href={href} trail={trail.slice(0, position + 1)} className="link max-w-56 truncate py-0.5">
                {label}
              </SearchLink>
              <ChevronRight size={14} />
            </li>
          ),
        )}
      </ol>
    </nav>
  );
}
