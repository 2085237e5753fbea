import { type DescribedProduct, productAttributes } from "@/lib/attributes/product";
import type { Catalog } from "@/lib/catalog/catalog";
import type { Company } from "@/lib/directory/profile";
import { placeName } from "@/lib/geography/address";
import type { CompanyView, ProductView } from "./service";

const TYPICAL_TERMS = 8;

export function specificationsOf(product: DescribedProduct): ProductView["specifications"] {
  return productAttributes(product).map(({ name, label, text }) => ({ name, label, text }));
}

/** A company with its codes spelt out, and its products' attributes read. */
export function viewOf({ sic, naics }: Catalog, company: Company, contactsWithheld: boolean): CompanyView {
  return {
    ...company,
    contactsWithheld,
    placeName: placeName(company),
    products: company.products.map((product) => ({
      ...product,
      specifications: specificationsOf(product),
    })),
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
