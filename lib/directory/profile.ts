import type { BusinessType, CompanyStatus, ProductRole } from "@/lib/db/generated/enums";
import type { Place } from "@/lib/geography/place";
import type { Filing } from "@/lib/matching/filing";

/** The most that further rows or a merge add up to: each addition searches the whole list, and the history keeps it. */
export const MOST_PRODUCTS = 5000;

export interface Product {
  name: string;
  description: string | null;
  goodsCode: string | null;
  attributes: Record<string, string>;
  role: ProductRole;
}

/** What a company says of itself (Jiang 1998, B.3.1). */
export interface Profile extends Place {
  name: string;
  formerNames: string[];
  street: string | null;
  postalCode: string | null;
  /** The centre of the city or postal code. A save works them out from the address. */
  latitude: number | null;
  longitude: number | null;
  /** An http or https address. */
  website: string | null;
  email: string | null;
  phone: string | null;
  sicCodes: string[];
  naicsCodes: string[];
  products: Product[];
  description: string | null;
  advertisement: string | null;
  businessTypes: BusinessType[];
  certifications: string[];
  employeesMin: number | null;
  employeesMax: number | null;
  annualSales: number | null;
  assets: number | null;
  currency: string | null;
  yearFounded: number | null;
  source: string | null;
}

/** A profile as the directory holds it. */
export interface Company extends Profile {
  id: number;
  slug: string;
  /** The primary one first. */
  industries: Filing[];
  status: CompanyStatus;
  isSample: boolean;
  /** ISO 8601. */
  confirmedAt: string | null;
}

export function blankProfile(name: string): Profile {
  return {
    name,
    formerNames: [],
    street: null,
    city: null,
    region: null,
    postalCode: null,
    country: null,
    latitude: null,
    longitude: null,
    website: null,
    email: null,
    phone: null,
    sicCodes: [],
    naicsCodes: [],
    products: [],
    description: null,
    advertisement: null,
    businessTypes: [],
    certifications: [],
    employeesMin: null,
    employeesMax: null,
    annualSales: null,
    assets: null,
    currency: null,
    yearFounded: null,
    source: null,
  };
}

/** A profile on its way in. */
export interface GivenProfile extends Profile {
  /** From an export: names its company outright. */
  slug?: string | null;
  /** From an export: the codes that a person filed it under. */
  industries?: readonly string[];
}
