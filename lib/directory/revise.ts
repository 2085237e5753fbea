import { isDeepStrictEqual } from "node:util";
import { locate } from "@/lib/geography/locate";
import type { FileCompany, FilingEvidence } from "@/lib/matching/filing";
import { COLUMN_FIELDS } from "./columns";
import { inRoleOrder, mergeProfile } from "./merge";
import type { Company, Profile } from "./profile";

/** What a save sets. */
export type Content = Profile & Pick<Company, "industries" | "status">;

/** What saving one profile would do. */
export interface Revision {
  content: Content;
  /** The earlier value of each field that changes. Empty for a new company. */
  before: Partial<Content>;
  /** Codes of the given profile that lead to no industry. */
  unknownCodes: string[];
}

const CONTENT_FIELDS = [...COLUMN_FIELDS, "products", "industries", "status"] as const;

export function evidenceOf({ name, country, sicCodes, naicsCodes, description, products }: Profile): FilingEvidence {
  const sold = products.filter((product) => product.role === "sold").map((product) => product.name);
  return { name, country, sicCodes, naicsCodes, description, products: sold };
}

function placed(profile: Profile): Profile {
  return { ...profile, latitude: null, longitude: null, ...locate(profile) };
}

function reviseStored(stored: Company, given: Profile, fileCompany: FileCompany): Revision {
  const profile = placed(mergeProfile(stored, given));
  const evidence = evidenceOf(profile);
  // The name can differ in spelling only, which is no new evidence.
  const hasNewEvidence = !isDeepStrictEqual(evidence, { ...evidenceOf(stored), name: evidence.name });
  // Adding to an admin's filings would bring back the very code that the admin took away.
  const refiles = hasNewEvidence && !stored.industries.some((filing) => filing.origin === "admin");
  const givenCodes = [...given.sicCodes, ...given.naicsCodes];
  const filed = refiles || givenCodes.length > 0 ? fileCompany(evidence) : undefined;
  const content: Content = {
    ...profile,
    industries: refiles && filed ? filed.filings : stored.industries,
    status: stored.status === "archived" ? "archived" : "published",
  };
  const changed = CONTENT_FIELDS.filter((field) => !isDeepStrictEqual(content[field], stored[field]));
  return {
    content,
    before: Object.fromEntries(changed.map((field) => [field, stored[field]])),
    unknownCodes: filed?.unknownCodes.filter((label) => givenCodes.some((code) => label.endsWith(` ${code}`))) ?? [],
  };
}

export function revise(stored: Company | undefined, given: Profile, fileCompany: FileCompany): Revision {
  if (stored) return reviseStored(stored, given, fileCompany);
  const { filings, unknownCodes } = fileCompany(evidenceOf(given));
  const products = inRoleOrder(given.products);
  return {
    content: { ...placed(given), products, industries: filings, status: "published" },
    before: {},
    unknownCodes,
  };
}
