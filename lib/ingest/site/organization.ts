import { getDomainWithoutSuffix } from "tldts";
import { foldPhrase } from "@/lib/text/tokens";
import { addressIn } from "./address-lines";
import { type Cells, filled } from "./cells";
import { partsOf, reach, type Thing, textsOf } from "./things";

/** schema.org has some 200 kinds of organization. The rest are known by having a name and an address. */
const ORGANIZATION = /(Organi[sz]ation|Corporation|Business|Store|Shop|Contractor|Cooperative|ProfessionalService)$/;
const NO_ORGANIZATION = /(Person|Place|Event|Address|ContactPoint|JobPosting)$/;
/** These lead to the site's own company. `brand`, `manufacturer`, `author` and `memberOf` often lead to another. */
const TO_OWNER = ["publisher", "mainEntity", "about", "provider", "seller", "offers", "copyrightHolder"];
const MOST_MENTIONS = 50;

function isOrganization(thing: Thing): boolean {
  const isOfKind = (kind: RegExp): boolean => thing.types.some((type) => kind.test(type));
  return isOfKind(ORGANIZATION) || (thing.properties.has("address") && !isOfKind(NO_ORGANIZATION));
}

function nameKey(thing: Thing): string {
  return foldPhrase(textsOf(thing, "name", "legalName")[0] ?? "");
}

/** A site also marks up its designer, its partners and its customers. */
function isOwner(thing: Thing, site: URL, title: string): boolean {
  const [url = "/"] = textsOf(thing, "url");
  const domain = getDomainWithoutSuffix(url.startsWith("/") ? site.href : url);
  return domain === getDomainWithoutSuffix(site.href) || foldPhrase(title).includes(nameKey(thing));
}

function addressOf(organization: Thing): Cells {
  const places = [organization, ...partsOf(organization, "location").slice(0, 1)];
  const [address] = [...places.flatMap((place) => partsOf(place, "address")), ...places].filter((each) =>
    ["streetAddress", "addressLocality", "addressCountry"].some((name) => each.properties.has(name)),
  );
  if (!address) {
    const [text] = places.flatMap((place) => textsOf(place, "address"));
    return (text && addressIn(text.split("\n"))) || { street: text };
  }
  return {
    street: textsOf(address, "streetAddress").join("\n"),
    city: textsOf(address, "addressLocality")[0],
    region: textsOf(address, "addressRegion")[0],
    postal_code: textsOf(address, "postalCode")[0],
    country: textsOf(address, "addressCountry")[0],
  };
}

function headcountOf(organization: Thing): string | undefined {
  const [range] = partsOf(organization, "numberOfEmployees");
  const [min, max] = ["minValue", "maxValue"].map((name) => range && textsOf(range, name)[0]);
  if (min) return max ? `${min}-${max}` : `${min}+`;
  return max ? `up to ${max}` : textsOf(organization, "numberOfEmployees")[0];
}

function cellsOf(organization: Thing): Cells {
  const contacts = [organization, ...partsOf(organization, "contactPoint", "address").slice(0, MOST_MENTIONS)];
  const contact = (name: string): string | undefined => contacts.flatMap((each) => textsOf(each, name))[0];
  return filled({
    name: textsOf(organization, "name", "legalName")[0],
    ...addressOf(organization),
    email: contact("email")?.replace(/\?.*/, ""),
    phone: contact("telephone")?.replace(/^tel:/i, ""),
    naics: textsOf(organization, "naics").join(";"),
    description: textsOf(organization, "description")[0],
    advertisement: textsOf(organization, "slogan")[0],
    certifications: textsOf(organization, "hasCertification", "hasCredential").join(";"),
    employees: headcountOf(organization),
    year_founded: textsOf(organization, "foundingDate")[0],
  });
}

/** The cells of each mention of the company whose site this is, in the order of the pages. */
export function organizationCells(things: Thing[], site: URL, title: string): Cells[] {
  const organizations = reach(things, TO_OWNER).filter(isOrganization).slice(0, MOST_MENTIONS);
  const owners = organizations.filter((thing) => nameKey(thing) && isOwner(thing, site, title));
  const [name = ""] = owners.map(nameKey);
  // "Acme" on one page and "Acme Inc." on another are one company.
  const isSame = (other: string): boolean => `${other} `.startsWith(`${name} `) || name.startsWith(`${other} `);
  return owners.filter((thing) => isSame(nameKey(thing))).map(cellsOf);
}
