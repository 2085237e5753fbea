import type { Profile } from "@/lib/directory/profile";
import type { ProfileFields } from "./requests";

function headcountOf({ employeesMin: min, employeesMax: max }: Profile): string | null {
  if (max === null) return min === null ? null : `${min}+`;
  if (min === null) return `up to ${max}`;
  return min === max ? `${max}` : `${min}-${max}`;
}

/** A profile as a form shows it and the write API gives it. */
export function fieldsOf(profile: Profile): ProfileFields {
  return {
    name: profile.name,
    formerNames: profile.formerNames,
    street: profile.street,
    city: profile.city,
    region: profile.region,
    postalCode: profile.postalCode,
    country: profile.country,
    website: profile.website,
    email: profile.email,
    phone: profile.phone,
    sicCodes: profile.sicCodes,
    naicsCodes: profile.naicsCodes,
    products: profile.products.map(({ name, description, goodsCode, attributes, role }) => ({
      name,
      description,
      goodsCode,
      attributes,
      role,
    })),
    description: profile.description,
    advertisement: profile.advertisement,
    businessTypes: profile.businessTypes,
    certifications: profile.certifications,
    employees: headcountOf(profile),
    annualSales: profile.annualSales,
    assets: profile.assets,
    currency: profile.currency,
    yearFounded: profile.yearFounded,
    source: profile.source,
  };
}
