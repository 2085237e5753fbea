import type { ReactNode } from "react";
import type { CompanyView, ProductView } from "@/lib/service/service";
import { particularsOf } from "./particulars";
import { websiteHref } from "./website-href";

function offersOf(products: ProductView[], role: ProductView["role"]): object[] | undefined {
  const offers = products
    .filter((product) => product.role === role)
    .map((product) => ({
      "@type": role === "sold" ? "Offer" : "Demand",
      itemOffered: {
        "@type": "Product",
        name: product.name,
        description: product.description,
        additionalProperty: particularsOf(product).map((particular) => ({ "@type": "PropertyValue", ...particular })),
      },
    }));
  return offers.length > 0 ? offers : undefined;
}

/** The company as a schema.org Organization, for search engines. */
export function StructuredData({ company }: { company: CompanyView }): ReactNode {
  const { employeesMin: minValue, employeesMax: maxValue } = company;
  const organization = {
    "@context": "https://schema.org",
    "@type": "Organization",
    name: company.name,
    description: company.description,
    url: websiteHref(company.website),
    email: company.email,
    telephone: company.phone,
    naics: company.naics[0]?.code,
    foundingDate: company.yearFounded?.toString(),
    numberOfEmployees: (minValue ?? maxValue) === null ? null : { "@type": "QuantitativeValue", minValue, maxValue },
    makesOffer: offersOf(company.products, "sold"),
    seeks: offersOf(company.products, "wanted"),
    address: {
      "@type": "PostalAddress",
      streetAddress: company.street,
      addressLocality: company.city,
      addressRegion: company.region,
      postalCode: company.postalCode,
      addressCountry: company.country,
    },
  };
  // With "<" escaped, no company's text can close the element.
  const json = JSON.stringify(organization, (_key, value) => value ?? undefined).replaceAll("<", "\\u003c");
  return <script type="application/ld+json">{json}</script>;
}
