import type { SicTree } from "@/lib/catalog/sic-tree";
import type { EditableCompany } from "@/lib/directory/edit";
import type { Company } from "@/lib/directory/profile";
import { isFiledByHand } from "@/lib/directory/revise";
import { placeName } from "@/lib/geography/address";
import type { Filing } from "@/lib/matching/filing";
import { fieldsOf } from "./profile-fields";
import type { ProfileFields } from "./requests";

/** A company in a list. */
export interface CompanyRow extends Pick<Company, "id" | "slug" | "name" | "status" | "isSample"> {
  placeName: string;
  /** Where it is filed, the primary industry first. */
  filings: (Filing & { title: string })[];
}

/** A company with all that it says of itself. */
export interface CompanySheet extends CompanyRow {
  profile: ProfileFields;
}

/** A company as an editor and the write API have it. */
export interface Listing extends CompanySheet, Pick<EditableCompany, "version" | "correctedFields" | "mergedIntoId"> {
  /** The codes that staff chose. Empty while EID files it. */
  industries: string[];
}

export function rowOf(sic: SicTree, company: Company): CompanyRow {
  const { id, slug, name, status, isSample } = company;
  const filings = company.industries.map((filing) => ({ ...filing, title: sic.title(filing.code) }));
  return { id, slug, name, status, isSample, placeName: placeName(company), filings };
}

export function sheetOf(sic: SicTree, company: Company): CompanySheet {
  return { ...rowOf(sic, company), profile: fieldsOf(company) };
}

export function chosenCodes(company: Pick<Company, "industries">): string[] {
  return isFiledByHand(company) ? company.industries.map(({ code }) => code) : [];
}

export function listingOf(sic: SicTree, company: EditableCompany): Listing {
  const { version, correctedFields, mergedIntoId } = company;
  return { ...sheetOf(sic, company), industries: chosenCodes(company), version, correctedFields, mergedIntoId };
}
