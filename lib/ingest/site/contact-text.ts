import { unescape as percentDecoded } from "node:querystring";
import { getDomain } from "tldts";
import { countryCode } from "@/lib/geography/countries";
import { addressIn } from "./address-lines";
import type { Cells } from "./cells";
import type { Page } from "./page";

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,4}/gi;
const FOR_BUYERS = /^(sales|info|contact|hello|office|enquiries|inquiries|orders?)@/i;
const NOT_FOR_BUYERS = /^(no-?reply|privacy|webmaster|jobs|careers|hr|press|abuse|dpo)@/i;
const LABELLED_PHONE =
  /\b(?:phone|telephone|telefon|t[eé]l|call(?: us)?(?: at| on)?|toll.free)[.: \n]{1,4}(\+?[\d(][\d ()./-]{5,22}\d)/i;
const AMERICAN_PHONE = /(?<!fax\W{0,4}|\d)(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4}(?!\d)/i;

function linked(pages: Page[], scheme: string): string[] {
  return pages
    .flatMap(({ $ }) => [...$(`a[href^="${scheme}" i]`)])
    .map(({ attribs }) => percentDecoded((attribs.href ?? "").slice(scheme.length).replace(/\?.*/, "")).trim());
}

/** One at the site's own domain comes first: another may be its designer's. */
function emailOf(pages: Page[], text: string, site: URL): string | undefined {
  const rankOf = (email: string): number =>
    2 * Number(getDomain(email.replace(/.*@/, "")) === getDomain(site.hostname)) + Number(FOR_BUYERS.test(email));
  return [...linked(pages, "mailto:"), text]
    .flatMap((each) => each.match(EMAIL) ?? [])
    .filter((email) => !NOT_FOR_BUYERS.test(email))
    .slice(0, 100)
    .sort((a, b) => rankOf(b) - rankOf(a))[0];
}

/** The contact details in the pages' text and links. Earlier pages count first. */
export function contactCells(pages: Page[], site: URL): Cells {
  const lines = pages.flatMap((page) => page.lines);
  const text = lines.join("\n");
  return {
    ...addressIn(lines, countryCode(/\.([a-z]{2})$/.exec(site.hostname)?.[1]?.toUpperCase() ?? "")),
    email: emailOf(pages, text, site),
    phone: LABELLED_PHONE.exec(text)?.[1] ?? linked(pages, "tel:")[0] ?? AMERICAN_PHONE.exec(text)?.[0],
  };
}
