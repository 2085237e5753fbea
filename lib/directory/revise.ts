import { isDeepStrictEqual } from "node:util";
import { locate } from "@/lib/geography/locate";
import type { FileCompany, Filing, FilingEvidence } from "@/lib/matching/filing";
import type { Content } from "./content";
import { inRoleOrder } from "./merge-products";
import { blankProfile, type Profile } from "./profile";

/** Content whose coordinates and industries follow from the rest. */
export interface Revision {
  content: Content;
  /** Its codes that lead to no industry. Known only where it was filed anew. */
  unknownCodes: string[];
}

export function evidenceOf({ name, country, sicCodes, naicsCodes, description, products }: Profile): FilingEvidence {
  const sold = products.filter((product) => product.role === "sold").map((product) => product.name);
  return { name, country, sicCodes, naicsCodes, description, products: sold };
}

export function adminFilings(codes: readonly string[]): Filing[] {
  return [...new Set(codes)].map((code) => ({ code, origin: "admin", confidence: 1 }));
}

export function isFiledByHand({ industries }: Pick<Content, "industries">): boolean {
  return industries.some(({ origin }) => origin === "admin");
}

/** Copying this and setting its fields is several times as quick as adding fields to a copy of a profile. */
const BLANK_CONTENT: Content = {
  ...blankProfile(""),
  industries: [],
  status: "draft",
  correctedFields: [],
  isGathered: false,
};

/** A profile as content that has yet to be placed and filed. */
export function newContent(profile: Profile, status: Content["status"]): Content {
  const own = {
    products: inRoleOrder(profile.products),
    industries: [],
    status,
    correctedFields: [],
    isGathered: false,
  };
  return Object.assign({ ...BLANK_CONTENT }, profile, own);
}

function hasNewEvidence(stored: Content, evidence: FilingEvidence): boolean {
  // A name that is spelt another way is no new evidence.
  return !isDeepStrictEqual(evidence, { ...evidenceOf(stored), name: evidence.name });
}

/** Places content and, if it says anything new, files it. Adding to a person's filings would undo a removal. */
export function revise(stored: Content | undefined, draft: Content, fileCompany: FileCompany): Revision {
  const point = locate(draft);
  const content = { ...draft, latitude: point?.latitude ?? null, longitude: point?.longitude ?? null };
  const evidence = evidenceOf(content);
  const isSettled = stored && !isFiledByHand(stored) && !hasNewEvidence(stored, evidence);
  if (isFiledByHand(content) || isSettled) return { content, unknownCodes: [] };
  const { filings, unknownCodes } = fileCompany(evidence);
  content.industries = filings;
  return { content, unknownCodes };
}
