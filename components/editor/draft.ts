import type { ProductFields, ProfileField, ProfileFields } from "@/lib/service/editing/requests";

export interface ProductDraft extends Required<Omit<ProductFields, "attributes">> {
  /** Pairs, because two rows may share a name, or have none, while they are being typed. */
  attributes: [name: string, value: string][];
}

/** What a form holds. */
export interface Draft extends Omit<ProfileFields, "products"> {
  products: ProductDraft[];
  /** The SIC codes that staff chose, the primary one first. */
  industries: string[];
}

export type DraftField = keyof Draft;

export const BLANK_PRODUCT: ProductDraft = {
  name: "",
  description: null,
  goodsCode: null,
  attributes: [],
  role: "sold",
};

export const BLANK_DRAFT: Draft = {
  name: "",
  formerNames: [],
  street: null,
  city: null,
  region: null,
  postalCode: null,
  country: null,
  website: null,
  email: null,
  phone: null,
  sicCodes: [],
  naicsCodes: [],
  products: [BLANK_PRODUCT],
  description: null,
  advertisement: null,
  businessTypes: [],
  certifications: [],
  employees: null,
  annualSales: null,
  assets: null,
  currency: null,
  yearFounded: null,
  source: null,
  industries: [],
};

export const DRAFT_FIELDS = Object.keys(BLANK_DRAFT) as DraftField[];

export function productDraftOf({ attributes = {}, ...product }: ProductFields): ProductDraft {
  return { ...BLANK_PRODUCT, ...product, attributes: Object.entries(attributes) };
}

export function draftOf(profile: ProfileFields, industries: string[] = []): Draft {
  return { ...profile, products: profile.products.map(productDraftOf), industries };
}

/** Rows that share a name become one attribute with all their values. */
function recordOf(pairs: ProductDraft["attributes"]): Record<string, string> {
  const values = new Map<string, string[]>();
  for (const [name, value] of pairs) values.set(name, [...(values.get(name) ?? []), value]);
  return Object.fromEntries([...values].map(([name, each]) => [name, each.filter(Boolean).join(", ")]));
}

export function profileOf({ industries, products, ...fields }: Draft): ProfileFields {
  return { ...fields, products: products.map((product) => ({ ...product, attributes: recordOf(product.attributes) })) };
}

export function productText({ name, description, goodsCode, attributes, role }: ProductDraft): string {
  const particulars = [
    description,
    goodsCode && `goods code ${goodsCode}`,
    ...attributes.map((pair) => pair.join(": ")),
  ];
  return [role === "wanted" ? `Wanted: ${name}` : name, ...particulars].filter(Boolean).join(" · ");
}

/** A field's value in words, a line for each item. Two values that read alike are alike. */
export function textOf(draft: Draft, field: DraftField): string {
  return (field === "products" ? draft.products.map(productText) : [draft[field]].flat()).join("\n").trim();
}

export function changedFields(from: Draft, to: Draft): DraftField[] {
  return DRAFT_FIELDS.filter((field) => textOf(from, field) !== textOf(to, field));
}

/** Only what was changed, so that the rest stays as it is stored, whatever the form was allowed to show of it. */
export function changesOf(from: Draft, to: Draft): Partial<ProfileFields> {
  const changed = changedFields(from, to);
  return Object.fromEntries(Object.entries(profileOf(to)).filter(([field]) => changed.includes(field as ProfileField)));
}

/** My changes to `base`, laid over theirs. Where we both changed a field differently, mine stands and it is disputed. */
export function rebase(base: Draft, mine: Draft, theirs: Draft): { draft: Draft; disputed: DraftField[] } {
  const [myFields, theirFields, different] = [
    changedFields(base, mine),
    changedFields(base, theirs),
    changedFields(mine, theirs),
  ];
  return {
    draft: { ...theirs, ...Object.fromEntries(myFields.map((field) => [field, mine[field]])) },
    disputed: myFields.filter((field) => theirFields.includes(field) && different.includes(field)),
  };
}
