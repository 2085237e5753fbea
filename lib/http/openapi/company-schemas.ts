import { z } from "zod";
import { ATTRIBUTE_NAMES } from "@/lib/attributes/names";
import { BUSINESS_TYPES } from "@/lib/search/constraints/type-labels";
import type { CompanyList, CompanyView, ProductView } from "@/lib/service/service";
import { named } from "./named";

export const text = z.string();
export const maybeText = text.nullable();
export const texts = z.array(text);
export const count = z.int().min(0);
export const share = z.number().min(0).max(1);
export const attributeName = z.enum(ATTRIBUTE_NAMES);
export const codes = z.array(z.strictObject({ code: text, title: text }));

export const filing = z.strictObject({
  code: text.describe("A SIC code."),
  title: text,
  origin: z.enum(["given", "crosswalk", "classifier", "admin"]).describe("`crosswalk`: from a NAICS code."),
  confidence: share,
});

/** What a search result and a profile both say of a company. */
export const listing = z.strictObject({
  id: count,
  slug: text.describe("Its page is `/companies/{slug}`."),
  name: text,
  city: maybeText,
  region: maybeText.describe("ISO 3166-2 code without the country where it is known, else as given."),
  country: maybeText.describe("ISO 3166-1 alpha-2."),
  placeName: text.describe("The place in words."),
  isSample: z.boolean().describe("Whether it is a fictional sample listing."),
});

const product = named<ProductView>("Product")(
  z.strictObject({
    name: text,
    description: maybeText,
    goodsCode: maybeText.describe("Harmonized System code."),
    role: z.enum(["sold", "wanted"]),
    attributes: z.record(text, text).describe("As the company gave them."),
    specifications: z
      .array(z.strictObject({ name: attributeName, label: text, text }))
      .describe("The attributes read from all its text. `label` is the meaning of `text`, the company's words."),
  }),
);

export const company = named<CompanyView>("Company")(
  listing.extend({
    formerNames: texts,
    street: maybeText,
    postalCode: maybeText,
    latitude: z.number().nullable().describe("Of the centre of its city or postal code."),
    longitude: z.number().nullable(),
    website: maybeText,
    email: maybeText,
    phone: maybeText,
    contactsWithheld: z
      .boolean()
      .describe("Whether street, website, e-mail and phone were left out because the daily limit is reached."),
    description: maybeText,
    advertisement: maybeText,
    products: z.array(product),
    industries: z
      .array(
        filing.extend({
          broader: codes.describe("From the division down to its parent."),
          terms: texts.describe("Typical of the industry."),
        }),
      )
      .describe("The primary one first."),
    sicCodes: texts.describe("As given."),
    naicsCodes: texts.describe("As given."),
    naics: z.array(z.strictObject({ code: text, title: maybeText })),
    businessTypes: z.array(z.enum(BUSINESS_TYPES)),
    certifications: texts,
    employeesMin: count.nullable(),
    employeesMax: count.nullable(),
    annualSales: count.nullable().describe("Whole units of `currency`."),
    assets: count.nullable(),
    currency: maybeText.describe("ISO 4217."),
    yearFounded: count.nullable(),
    source: maybeText,
    status: z.enum(["draft", "pending", "published", "archived", "deleted", "merged", "discarded"]),
    confirmedAt: maybeText.describe("When it was last confirmed, in ISO 8601."),
  }),
);

export const companyList = named<CompanyList>("CompanyList")(
  z.strictObject({ companies: z.array(company), missing: texts.describe("The slugs that no listed company has.") }),
);
