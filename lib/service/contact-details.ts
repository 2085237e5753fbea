import type { Company } from "@/lib/directory/profile";

const EMAIL = /[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[a-z]{2,}/gi;
/** International and North American forms only: a looser pattern would take part numbers and ranges. */
const PHONE = /\+\d(?:[ ().-]{0,2}\d){8,14}|(?<![\w-])(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}(?![\w-])/g;

function masked(text: string | null): string | null {
  return text?.replace(EMAIL, "[e-mail]").replace(PHONE, "[phone]") ?? null;
}

/** The company with no way to reach it, even through the addresses and numbers in its own prose. */
export function withoutContacts(company: Company): Company {
  return {
    ...company,
    street: null,
    website: null,
    email: null,
    phone: null,
    description: masked(company.description),
    advertisement: masked(company.advertisement),
  };
}

export function hasContacts({ street, website, email, phone, description, advertisement }: Company): boolean {
  return (
    Boolean(street || website || email || phone) || [description, advertisement].some((text) => masked(text) !== text)
  );
}
