import type { ReactNode } from "react";
import { CodeList } from "@/components/ui/code-list";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { CompanyView } from "@/lib/service/service";

const AMOUNT = new Intl.NumberFormat("en", {
  notation: "compact",
  compactDisplay: "long",
  maximumSignificantDigits: 3,
});
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "long", timeZone: "UTC" });

function employeesOf({ employeesMin: min, employeesMax: max }: CompanyView): string | null {
  if (max === null) return min === null ? null : `${formatCount(min)} or more`;
  if (min === null) return `Up to ${formatCount(max)}`;
  return min === max ? formatCount(max) : `${formatCount(min)}–${formatCount(max)}`;
}

function moneyOf(amount: number | null, currency: string | null): string | null {
  return amount === null ? null : `${AMOUNT.format(amount)} ${currency ?? ""}`;
}

export function Facts({ company }: { company: CompanyView }): ReactNode {
  const facts = Object.entries({
    Employees: employeesOf(company),
    Founded: company.yearFounded,
    "Annual sales": moneyOf(company.annualSales, company.currency),
    Assets: moneyOf(company.assets, company.currency),
    Certifications: company.certifications.join(", "),
    "SIC as given": company.sicCodes.join(", "),
    Source: company.source,
    "Last confirmed": company.confirmedAt && DAY.format(new Date(company.confirmedAt)),
  }).filter(([, value]) => value);
  return (
    <>
      {facts.length > 0 && (
        <Section title="Details">
          <dl className="grid grid-cols-[7rem_1fr] gap-x-3 gap-y-2 text-sm">
            {facts.map(([name, value]) => (
              <div key={name} className="contents">
                <dt className="text-muted">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
      {company.naics.length > 0 && (
        <Section title="NAICS codes as given">
          <CodeList codes={company.naics} />
        </Section>
      )}
    </>
  );
}
