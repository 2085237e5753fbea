import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { searchHref } from "@/components/search/address";
import { type Branch, LEVEL_NAMES, pathTo } from "./branch";
import { companyCount, formatConcentration } from "./figures";
import { IndustryLink } from "./industry-link";
import { useAddress } from "./use-address";

export function NodeHeading({ branch, place }: { branch: Branch; place: string | null }): ReactNode {
  const { location } = useAddress().address;
  const { code, title, depth, concentration } = branch;
  return (
    <div>
      <nav aria-label="Broader terms">
        <ol className="flex items-center gap-x-1 text-sm whitespace-nowrap text-muted max-md:flex-wrap">
          {pathTo(branch)
            .slice(0, -1)
            .map((above) => (
              <li
                key={above.code}
                className="flex min-w-0 items-center gap-1 first:shrink-0 nth-2:max-w-full nth-2:shrink-0 md:nth-2:max-w-56"
              >
                <IndustryLink code={above.code} className="truncate py-0.5 hover:text-accent hover:underline">
                  {above.title}
                </IndustryLink>
                <ChevronRight size={14} />
              </li>
            ))}
          <li aria-current="page" className="py-0.5 font-medium text-ink">
            {LEVEL_NAMES[depth]} {code}
          </li>
        </ol>
      </nav>
      <div className="mt-1 flex items-center justify-between gap-x-6 gap-y-3 max-sm:flex-wrap">
        <div>
          <h1 className="text-2xl font-semibold tracking-tight text-balance">{title}</h1>
          <p role="status" className="mt-0.5 text-sm text-muted">
            <span className="sr-only">{title}: </span>
            <strong className="font-semibold text-ink">{companyCount(branch.companyCount)}</strong>
            {place && ` in ${place}`}
            {branch.companyCount > 0 &&
              concentration !== null &&
              `, ${formatConcentration(concentration)} as concentrated as in the whole directory`}
          </p>
        </div>
        {branch.companyCount > 0 && (
          <Link href={searchHref({ sic: code, location })} prefetch={false} className="button">
            Search these suppliers
          </Link>
        )}
      </div>
    </div>
  );
}
