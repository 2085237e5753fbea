import { isDeepStrictEqual } from "node:util";
import type { SicTree } from "@/lib/catalog/sic-tree";
import { blankProfile, type Profile } from "@/lib/directory/profile";
import { EidError } from "@/lib/errors";
import { quoted } from "@/lib/ingest/cell-text";
import type { Column } from "@/lib/ingest/columns";
import { LIMITS, pastLimit } from "@/lib/ingest/limits";
import { readProfile } from "@/lib/ingest/read-profile";
import { FormRow } from "./form-row";
import { readProductFields } from "./product-fields";
import { fieldsOf } from "./profile-fields";
import type { ProfileField, ProfileFields } from "./requests";

type CellField = Exclude<ProfileField, "products">;

const COLUMNS: Record<CellField, Column> = {
  name: "name",
  formerNames: "former_names",
  street: "street",
  city: "city",
  region: "region",
  postalCode: "postal_code",
  country: "country",
  website: "website",
  email: "email",
  phone: "phone",
  sicCodes: "sic",
  naicsCodes: "naics",
  description: "description",
  advertisement: "advertisement",
  businessTypes: "business_types",
  certifications: "certifications",
  employees: "employees",
  annualSales: "annual_sales",
  assets: "assets",
  currency: "currency",
  yearFounded: "year_founded",
  source: "source",
};

const CELL_FIELDS = Object.keys(COLUMNS) as CellField[];

/** Fields that are read together, since one may fill or change another. */
const GROUPS: CellField[][] = [
  ["street", "city", "region", "postalCode", "country"],
  ["annualSales", "assets", "currency"],
];

const cellOf = (value: ProfileFields[CellField]): string => [value].flat().join("\n");

export interface Reading {
  profile: Profile;
  /** What must be put right before it can be saved, by field. */
  problems: Record<string, string>;
}

/**
 * Lays `given` over `stored`. A field that is left out or unchanged keeps its stored value exactly, so that an edit
 * changes, and is refused for, only what its author touched.
 */
export function readFields(given: Partial<ProfileFields>, sic: SicTree, stored: Profile = blankProfile("")): Reading {
  const before = fieldsOf(stored);
  const fields = { ...before, ...given };
  const row = new FormRow(CELL_FIELDS.map((field) => [COLUMNS[field], cellOf(fields[field])]));
  const read = readProfile(row.line("name") ?? "", row, sic);
  const touched = CELL_FIELDS.filter((field) => cellOf(fields[field]) !== cellOf(before[field]));
  const changed = touched.flatMap((field) => GROUPS.find((group) => group.includes(field)) ?? [field]);
  const keys = changed.flatMap((field): (keyof Profile)[] =>
    field === "employees" ? ["employeesMin", "employeesMax"] : [field],
  );
  const { products, problems } = isDeepStrictEqual(fields.products, before.products)
    ? { products: stored.products, problems: {} as Reading["problems"] }
    : readProductFields(fields.products);
  const profile: Profile = { ...stored, ...Object.fromEntries(keys.map((key) => [key, read[key]])), products };

  for (const field of changed) {
    const fault = row.faults.get(COLUMNS[field]);
    if (fault) problems[field] = fault;
  }
  const country = row.line("country");
  if (country && !read.country) {
    problems.country = `${quoted(country)} is not a known country. Give its English name or its ISO code, such as US.`;
  }
  if (!/[\p{L}\p{N}]/u.test(profile.name)) problems.name = "Give the company's name.";
  if (profile.name.length > LIMITS.name) problems.name = pastLimit("The name", LIMITS.name);
  return { profile, problems };
}

/** The profile, or a refusal that names each field at fault. */
export function validProfile({ profile, problems }: Reading): Profile {
  const faults = Object.entries(problems).map(([field, fault]) => [`profile.${field}`, fault]);
  if (faults.length === 0) return profile;
  const message = faults.map(([field, fault]) => `${field}: ${fault}`).join(" ");
  throw new EidError("invalid_request", message, { fields: Object.fromEntries(faults) });
}
