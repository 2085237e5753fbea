import type { Company, Profile } from "@/lib/directory/profile";
import { evidenceOf } from "@/lib/directory/revise";
import { placeName } from "@/lib/geography/address";
import { locate } from "@/lib/geography/locate";
import type { Engine } from "@/lib/matching/engine";
import { MAX_CLASSIFY_LENGTH, type Suggestion } from "@/lib/matching/requests";
import { specificationsOf } from "../company-view";
import type { ProductView } from "../service";
import type { Reading } from "./read-fields";
import type { PreviewRequest, ProductFields } from "./requests";

const SUGGESTED = 4;
const LONGEST_PRODUCT = 3000;
export const MOST_DUPLICATES = 3;

export interface Duplicate extends Pick<Company, "id" | "slug" | "name"> {
  placeName: string;
  reasons: string[];
}

/** How the directory understands a profile that is being typed. */
export interface Understanding {
  /** `isLocated`: whether searches by distance and the map can find it. */
  place: { name: string; isLocated: boolean };
  suggestions: Suggestion[];
  /** Where it would be filed if nobody chose, the primary industry first. */
  filedUnder: string[];
  /** Of each SIC code filed, given or asked about that is in the classification. */
  titles: Record<string, string>;
  /** What was read from each product, in their order. */
  specifications: ProductView["specifications"][];
  problems: Record<string, string>;
}

export interface Preview extends Understanding {
  duplicates: Duplicate[];
}

export function duplicateOf(company: Company, reasons: string[]): Duplicate {
  return { id: company.id, slug: company.slug, name: company.name, placeName: placeName(company), reasons };
}

export function suggestIndustries(engine: Engine, profile: Profile): Suggestion[] {
  const text = [...evidenceOf(profile).products, profile.description].filter(Boolean).join("\n") || profile.name;
  return engine.classify({ text: text.slice(0, MAX_CLASSIFY_LENGTH), limit: SUGGESTED }).suggestions;
}

/** Anyone may ask, and what is read is remembered, so only so much is: the rest is read when it is saved. */
function specificationsOfEach(products: ProductFields[]): Understanding["specifications"] {
  let spent = 0;
  return products.map(({ name, description = null, attributes = {} }) => {
    const { length } = [name, description, ...Object.entries(attributes).flat()].join("");
    spent += length;
    return length > LONGEST_PRODUCT || spent > MAX_CLASSIFY_LENGTH
      ? []
      : specificationsOf({ name, description, attributes });
  });
}

export function understand(engine: Engine, request: PreviewRequest, { profile, problems }: Reading): Understanding {
  const { sic } = engine.parts.catalog;
  const filedUnder = engine.fileCompany(evidenceOf(profile)).filings.map(({ code }) => code);
  const nodes = [...filedUnder, ...profile.sicCodes, ...(request.industries ?? [])].flatMap(
    (code) => sic.node(code) ?? [],
  );
  return {
    place: { name: placeName(profile), isLocated: locate(profile) !== undefined },
    suggestions: suggestIndustries(engine, profile),
    filedUnder,
    titles: Object.fromEntries(nodes.map(({ code, title }) => [code, title])),
    specifications: specificationsOfEach(request.profile.products ?? []),
    problems,
  };
}
