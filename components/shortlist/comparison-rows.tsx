import type { ReactNode } from "react";
import { ContactLinks } from "@/components/company/contact";
import { confirmedOf, employeesOf, moneyOf } from "@/components/company/fact-text";
import { ProductItems } from "@/components/company/products";
import type { CompanyView } from "@/lib/service/service";

const PRODUCTS_SHOWN = 4;

function productsOf(company: CompanyView): ReactNode {
  const sold = company.products.filter(({ role }) => role === "sold");
  if (sold.length === 0) return null;
  return (
    <>
      <ul className="space-y-2">
        <ProductItems products={sold.slice(0, PRODUCTS_SHOWN)} />
      </ul>
      {sold.length > PRODUCTS_SHOWN && (
        <details>
          <summary className="cursor-pointer py-1 text-muted hover:text-ink">
            {sold.length - PRODUCTS_SHOWN} more
          </summary>
          <ul className="space-y-2">
            <ProductItems products={sold.slice(PRODUCTS_SHOWN)} />
          </ul>
        </details>
      )}
    </>
  );
}

function ageOf({ yearFounded }: CompanyView): string | null {
  if (yearFounded === null) return null;
  const years = Math.max(new Date().getUTCFullYear() - yearFounded, 0);
  return `${years} ${years === 1 ? "year" : "years"} (since ${yearFounded})`;
}

/** What is compared. A cell is empty when the listing does not say. */
export const COMPARED: Record<string, (company: CompanyView) => ReactNode> = {
  Place: ({ placeName }) => placeName,
  Industries: ({ industries }) => industries.map(({ title, code }) => `${title} (${code})`).join("\n"),
  Products: productsOf,
  "Business type": ({ businessTypes }) => businessTypes.join(", ").replace(/^./, (first) => first.toUpperCase()),
  Employees: employeesOf,
  "Annual sales": ({ annualSales, currency }) => moneyOf(annualSales, currency),
  "In business": ageOf,
  Certifications: ({ certifications }) => certifications.join(", "),
  "Last confirmed": confirmedOf,
  // The name comes again, because the head of the table has scrolled away by here.
  Contact: (company) => (
    <>
      <p className="font-semibold">{company.name}</p>
      <ContactLinks company={company} />
    </>
  ),
};
