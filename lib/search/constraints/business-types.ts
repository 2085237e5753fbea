import type { IndustryType } from "@/lib/catalog/industry-type";
import type { SicTree } from "@/lib/catalog/sic-tree";
import type { BusinessType } from "@/lib/db/generated/enums";
import { BUSINESS_TYPES, TYPE_LABELS } from "./type-labels";

/** A set of business types is a number, with one bit for each of `BUSINESS_TYPES`. */
export const TYPE_SETS: number = 2 ** BUSINESS_TYPES.length;

const IMPLIED: Record<IndustryType, BusinessType | null> = {
  agriculture: "producer",
  mining: "producer",
  contractor: "contractor",
  manufacturing: "manufacturer",
  transport: "service",
  communications: "service",
  utility: "service",
  wholesale: "distributor",
  retail: "retailer",
  finance: "service",
  repair: "service",
  rental: "service",
  service: "service",
  government: null,
};

/** By its name or its label, in the singular or the plural. */
export function typeNamed(text: string): BusinessType | undefined {
  const name = text.toLowerCase().replace(/s$/, "");
  return BUSINESS_TYPES.find((type) => name === type || name === TYPE_LABELS[type].toLowerCase());
}

export function typeSet(types: readonly BusinessType[]): number {
  return types.reduce((set, type) => set | (1 << BUSINESS_TYPES.indexOf(type)), 0);
}

export function typesIn(set: number): BusinessType[] {
  return BUSINESS_TYPES.filter((_, bit) => set & (1 << bit));
}

/** The type that a filing at this node implies: none where the industries under it disagree. */
export function impliedTypes(sic: SicTree, code: string): number {
  const [only, ...others] = new Set(sic.industriesUnder(code).map(({ type }) => IMPLIED[type]));
  return only && others.length === 0 ? typeSet([only]) : 0;
}
