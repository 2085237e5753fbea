import type { Catalog } from "@/lib/catalog/catalog";
import type { Company } from "@/lib/directory/profile";
import { placeName } from "@/lib/geography/address";
import type { CompanyView } from "./service";

const TYPICAL_TERMS = 8;

/** A company with its codes spelt out. */
export function viewOf({ sic, naics }: Catalog, company: Company): CompanyView {
  return {
    ...company,
    placeName: placeName(company),
    industries: company.industries.map((filing) => ({
      ...filing,
      title: sic.title(filing.code),
      broader: sic
        .lineage(filing.code)
        .slice(1)
        .reverse()
        .map(({ code, title }) => ({ code, title })),
      terms: sic.industry(filing.code)?.terms.slice(0, TYPICAL_TERMS) ?? [],
    })),
    naics: company.naicsCodes.map((code) => ({ code, title: naics.read(code, company.country)?.title ?? null })),
  };
}
