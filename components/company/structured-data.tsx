import type { ReactNode } from "react";
import type { CompanyView } from "@/lib/service/service";

/** The company as a schema.org Organization, for search engines. */
export function StructuredData({ company }: { company: CompanyView }): ReactNode {
  const organization = {
    "@context": "https://schema.org",
    "@type": "Organization",
    name: company.name,
    description: company.description,
    url: company.website,
    email: company.email,
    telephone: company.phone,
    naics: company.naics[0]?.code,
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
