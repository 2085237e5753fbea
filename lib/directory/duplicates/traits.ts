import { placeKey } from "@/lib/geography/place-key";
import { fold } from "@/lib/text/tokens";
import type { Profile } from "../profile";

/** What tells companies apart, with the ways of writing it evened out. What is not stated is empty. */
export interface Traits {
  /** The words of the name, without its legal form. */
  nameWords: string[];
  name: string;
  legalForm: string;
  formerNames: string[];
  street: string;
  /** The street without its suite or floor. */
  building: string;
  city: string;
  region: string;
  postalCode: string;
  country: string;
  site: string;
  phone: string;
  description: string | null;
}

function table(pairs: string): Map<string, string> {
  return new Map(pairs.split(/\s+/).map((pair) => [pair.replace(/=.*/, ""), pair.replace(/.*=/, "")]));
}

/** "Company" says nothing of the form, so it agrees with any. */
const LEGAL_FORMS = table(`co= company= inc incorporated=inc corp=inc corporation=inc llc lc=llc pllc llp lp pc ltd
  limited=ltd ltee=ltd plc pty= pvt= pte= gmbh ag kg sa sas sarl srl spa bv nv ab oy`);

const NAME_WORDS = table(`mfg=manufacturing intl=international bros=brothers svc=service svcs=services
  assoc=associates mgmt=management natl=national`);

const STREET_WORDS = table(`street=st saint=st avenue=ave av=ave road=rd drive=dr boulevard=blvd lane=ln court=ct
  circle=cir place=pl parkway=pkwy highway=hwy terrace=ter trail=trl square=sq route=rte north=n south=s east=e west=w
  northeast=ne northwest=nw southeast=se southwest=sw suite=# ste=# unit=# apt=# apartment=# floor=#f fl=#f
  building=#b bldg=#b strasse=str`);

/** Hosts where a company has a page, not the site. */
const PLATFORM =
  /(?:^|\.)(?:facebook|linkedin|instagram|twitter|x|youtube|etsy|ebay|amazon|alibaba|yelp|google|linktr)\.[a-z.]{2,6}$/;

/** `L.L.C.` is one word, and `&` is `and`. */
function wordsOf(text: string): string[] {
  if (/^[A-Za-z0-9 ,-]*\.?$/.test(text)) return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return (
    fold(text)
      .replace(/['’]|(?<=\b[a-z])\.(?=[a-z]\b)/g, "")
      .replaceAll("&", " and ")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  );
}

/** Without spaces, except between numbers: `1-23 Main` is not `12-3 Main`. */
function joined(words: readonly string[]): string {
  return words.join(" ").replace(/(?<!\d) | (?!\d)/g, "");
}

function readName(text: string): Pick<Traits, "nameWords" | "name" | "legalForm"> {
  const nameWords = wordsOf(text).map((word) => NAME_WORDS.get(word) ?? word);
  let legalForm = "";
  while (nameWords.length > 1) {
    const last = nameWords.at(-1) ?? "";
    const form = last === "and" ? "" : LEGAL_FORMS.get(last);
    if (form === undefined) break;
    legalForm ||= form;
    nameWords.pop();
  }
  if (nameWords.length > 1 && nameWords[0] === "the") nameWords.shift();
  return { nameWords, name: joined(nameWords), legalForm };
}

function siteOf(website: string): string {
  const [, host = "", path = ""] =
    /^(?:[a-z]+:\/\/)?(?:www\d?\.)?([^/?#:]*)[^/]*([^#]*)/.exec(website.toLowerCase()) ?? [];
  return PLATFORM.test(host) ? host + path.replace(/\/$/, "") : host;
}

/** The last nine digits, which are the same with and without a country code or a trunk prefix. */
function phoneOf(phone: string): string {
  const digits = phone.replace(/(?<=\d)\W{0,3}(?:x|ext).*/i, "").replace(/\D/g, "");
  return digits.length < 7 || /^(\d)\1+$/.test(digits) ? "" : digits.slice(-9);
}

export function traitsOf(profile: Profile): Traits {
  const { nameWords, name, legalForm } = readName(profile.name);
  const streetWords = wordsOf(profile.street?.replaceAll("#", " unit ") ?? "");
  const street = joined(streetWords.map((word) => STREET_WORDS.get(word) ?? word)).replace("##", "#");
  const postalCode = profile.postalCode?.toLowerCase().replace(/^(\d{5})-?\d{4}$|[\s-]/g, "$1") ?? "";
  return {
    nameWords,
    name,
    legalForm,
    formerNames: profile.formerNames.map((former) => readName(former).name),
    street,
    building: street.replace(/(?<=.)#.*/, ""),
    city: placeKey(profile.city),
    region: placeKey(profile.region),
    postalCode,
    country: profile.country ?? "",
    site: profile.website ? siteOf(profile.website) : "",
    phone: profile.phone ? phoneOf(profile.phone) : "",
    description: profile.description,
  };
}
