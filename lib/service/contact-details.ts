import { isDeepStrictEqual } from "node:util";
import type { Company } from "@/lib/directory/profile";

const EMAIL = /[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[a-z]{2,}/gi;
/** International and North American forms only: a looser pattern would take part numbers and ranges. */
const PHONE = /\+\d(?:[ ().-]{0,2}\d){8,14}|(?<![\w-])(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}(?![\w-])/g;

function masked(text: string): string {
  return text.replace(EMAIL, "[e-mail]").replace(PHONE, "[phone]");
}

/** The company with no way to reach it, even through the addresses and numbers in its own prose. */
export function withoutContacts(company: Company): Company {
  const { description, advertisement, products, website, source } = company;
  return {
    ...company,
    street: null,
    website: null,
    email: null,
    phone: null,
    // A profile that was read from the company's own site has that as its source.
    source: website && source?.startsWith(website) ? null : source,
    description: description && masked(description),
    advertisement: advertisement && masked(advertisement),
    products: products.map((product) => ({
      ...product,
      name: masked(product.name),
      description: product.description && masked(product.description),
      attributes: Object.fromEntries(Object.entries(product.attributes).map(([name, value]) => [name, masked(value)])),
    })),
  };
}

export function hasContacts(company: Company): boolean {
  return !isDeepStrictEqual(company, withoutContacts(company));
}
