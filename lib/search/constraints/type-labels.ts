import type { BusinessType } from "@/lib/db/generated/enums";

export const TYPE_LABELS: Record<BusinessType, string> = {
  manufacturer: "Manufacturer",
  distributor: "Distributor",
  retailer: "Retailer",
  contractor: "Contractor",
  service: "Service provider",
  producer: "Producer",
  importer: "Importer",
  exporter: "Exporter",
};

export const BUSINESS_TYPES = Object.keys(TYPE_LABELS) as readonly BusinessType[];
