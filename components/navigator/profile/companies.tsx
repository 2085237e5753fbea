import Link from "next/link";
import type { ReactNode } from "react";
import { SampleNote } from "@/components/company/sample-note";
import { searchHref } from "@/components/search/address";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { IndustryProfile } from "@/lib/navigator/answers";
import { useAddress } from "../use-address";

export function Companies({ profile: { code, companies, companyCount } }: { profile: IndustryProfile }): ReactNode {
  const { location } = useAddress().address;
  return (
    <Section title="Companies">
      {companies.length === 0 && (
        <p className="text-sm text-muted">
          No company {location && "in this place "}is filed here. A broader or related industry may have some.
        </p>
      )}
      {companies.some(({ isSample }) => isSample) && <SampleNote />}
      <ul className="divide-y divide-line text-sm empty:hidden">
        {companies.map(({ id, slug, name, placeName, employees }) => (
          <li key={id} className="flex items-baseline justify-between gap-4 py-2 first:pt-0">
            <div>
              <Link href={`/companies/${slug}`} prefetch={false} className="font-medium text-accent hover:underline">
                {name}
              </Link>
              <p className="text-muted">{placeName}</p>
            </div>
            {employees && <span className="text-xs whitespace-nowrap text-muted">{employees} employees</span>}
          </li>
        ))}
      </ul>
      {companyCount > companies.length && (
        <Link href={searchHref({ sic: code, location, sort: "size" })} prefetch={false} className="link text-sm">
          See all {formatCount(companyCount)}, the largest first
        </Link>
      )}
    </Section>
  );
}
