import type { DraftField } from "./draft";

export const FIELD_LABELS: Record<DraftField, string> = {
  name: "Company name",
  formerNames: "Former names",
  street: "Street",
  city: "City",
  region: "State or region",
  postalCode: "Postal code",
  country: "Country",
  website: "Website",
  email: "E-mail",
  phone: "Phone",
  sicCodes: "SIC codes as given",
  naicsCodes: "NAICS codes",
  products: "Products",
  description: "Description",
  advertisement: "Advertisement",
  businessTypes: "Business types",
  certifications: "Certifications",
  employees: "Employees",
  annualSales: "Annual sales",
  assets: "Assets",
  currency: "Currency",
  yearFounded: "Year founded",
  source: "Source",
  industries: "Industries",
};

const STORED_LABELS: Record<string, string> = {
  ...FIELD_LABELS,
  employeesMin: "Fewest employees",
  employeesMax: "Most employees",
  status: "Status",
};

/** Of a field as the directory stores it. */
export function labelOf(field: string): string {
  return STORED_LABELS[field] ?? field;
}
