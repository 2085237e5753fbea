import type { ReactNode } from "react";
import { CodeList } from "@/components/ui/code-list";
import { Section } from "@/components/ui/section";
import type { CompanyView } from "@/lib/service/service";
import { confirmedOf, employeesOf, moneyOf } from "./fact-text";

export function Facts({ company }: { company: CompanyView }): ReactNode {
  const facts = Object.entries({
    Employees: employeesOf(company),
    Founded: company.yearFounded,
    "Annual sales": moneyOf(company.annualSales, company.currency),
    Assets: moneyOf(company.assets, company.currency),
    Certifications: company.certifications.join(", "),
    "SIC as given": company.sicCodes.join(", "),
    Source: company.source ?? "Not stated",
    "Last confirmed": confirmedOf(company) ?? "Not confirmed",
  }).filter(([, value]) => value);
  return (
    <>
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
      {company.naics.length > 0 && (
        <Section title="NAICS codes as given">
          <CodeList codes={company.naics} />
        </Section>
      )}
    </>
  );
}
