import Link from "next/link";
import { Fragment, type ReactNode } from "react";
import { formatChance } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { Filing } from "@/lib/matching/filing";
import type { CompanyView } from "@/lib/service/service";

const TERMS_SHOWN = 6;

function groundsOf({ origin, confidence }: Filing): string {
  const grounds = {
    given: "The listing gives this SIC code.",
    admin: "Chosen by the directory's staff.",
    crosswalk: `Inferred from the listing's NAICS code, with ${formatChance(confidence)} confidence.`,
    classifier: `Inferred from the listing's own words, with ${formatChance(confidence)} confidence.`,
  };
  return grounds[origin];
}

export function Industries({ company }: { company: CompanyView }): ReactNode {
  const { industries } = company;
  return (
    <Section title="Industries">
      {industries.length === 0 && (
        <p className="text-sm text-muted">This listing says too little to be filed under an industry.</p>
      )}
      <ul className="divide-y divide-line text-sm empty:hidden">
        {industries.map((industry, position) => (
          <li key={industry.code} className="space-y-1 py-4 first:pt-0 last:pb-0">
            <h3 className="text-base font-semibold">
              <Link href={`/industries/${industry.code}`} prefetch={false} className="mr-2 text-accent hover:underline">
                {industry.title} ({industry.code})
              </Link>
              {position === 0 && industries.length > 1 && <span className="badge">Primary</span>}
            </h3>
            <p className="text-muted empty:hidden">
              {industry.broader.map(({ code, title }, depth) => (
                <Fragment key={code}>
                  {depth > 0 && " › "}
                  <Link href={`/industries/${code}`} prefetch={false} className="link text-muted">
                    {title}
                  </Link>
                </Fragment>
              ))}
            </p>
            <p>{groundsOf(industry)}</p>
            {position === 0 && industry.terms.length > 0 && (
              <p className="text-muted">Typical of this industry: {industry.terms.slice(0, TERMS_SHOWN).join("; ")}.</p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
