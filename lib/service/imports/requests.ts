import { z } from "zod";
import type { FILE_LIMITS } from "@/lib/files/limits";
import type { Column } from "@/lib/ingest/columns";
import type { ImportView } from "./view";

/** In the order in which they are offered. */
export const COLUMN_TITLES: Record<Column, string> = {
  name: "Company name",
  former_names: "Former names",
  street: "Street",
  city: "City",
  region: "State or region",
  postal_code: "Postal code",
  country: "Country",
  website: "Website",
  email: "E-mail",
  phone: "Phone",
  sic: "SIC codes",
  naics: "NAICS codes",
  description: "Description",
  advertisement: "Advertisement",
  products: "Products (a list)",
  wanted_products: "Products wanted (a list)",
  product_name: "Product: name",
  product_description: "Product: description",
  goods_code: "Product: goods code",
  product_attribute: "Product: attribute",
  business_types: "Business types",
  certifications: "Certifications",
  employees: "Employees",
  annual_sales: "Annual sales",
  assets: "Assets",
  currency: "Currency",
  year_founded: "Year founded",
  source: "Source",
  product_data: "Export: product details",
  admin_sic: "Export: confirmed SIC codes",
  eid_slug: "Export: listing",
  sample: "Export: sample mark",
};

/** So that a page can refuse a file before sending it. */
export const MOST_UPLOAD_BYTES: (typeof FILE_LIMITS)["bytes"] = 1_000_000_000;

export const EXPORT_FORMATS = ["csv", "xlsx", "json", "jsonl"] as const;

const number = z.coerce.number().int().min(0).max(2_147_483_647);
const mapping = z.array(z.enum(Object.keys(COLUMN_TITLES) as Column[]).nullable()).max(1000);

/** Anything else in an address names no import. */
export const importIdSchema = number.catch(0);

export const uploadSchema = z.object({
  name: z
    .string()
    .min(1)
    .max(255)
    .transform((name) => name.replace(/\p{Cc}/gu, " ")),
});

export const actionSchema = z.discriminatedUnion("step", [
  z.object({ step: z.literal("check"), sheet: z.string().max(1000).optional() }),
  z.object({ step: z.enum(["rehearse", "publish"]), mapping }),
  z.object({ step: z.literal("resume") }),
  z.object({ step: z.literal("undo") }),
  z.object({ step: z.literal("cancel") }),
  z.object({ step: z.literal("discard") }),
]);

export const previewSchema = z.object({ mapping });

export const rowsSchema = z.object({
  kind: z.enum(["created", "updated", "unchanged", "duplicate", "refused", "flagged"]).optional(),
  after: number.optional(),
});

export const downloadSchema = z.object({ rows: z.enum(["refused", "all"]) });

export const exportSchema = z.object({ format: z.enum(EXPORT_FORMATS).default("csv") });

export type ImportAction = z.infer<typeof actionSchema>;
export type RowsRequest = z.infer<typeof rowsSchema>;

const count = (amount: number): string => amount.toLocaleString("en-US");

/** Where an import stands, in a word or two. */
export function statusText({ state, progress, error }: ImportView): string {
  const stopped = error ? "Failed" : "Cancelled";
  const [idle, atWork] = {
    uploading: ["Uploading"],
    checking: [error ? "Cannot be read" : stopped, "Checking the file"],
    ready: ["Not imported yet"],
    rehearsing: ["Not imported yet", "Trying a dry run"],
    rehearsed: ["Dry run only"],
    importing: [`${stopped} part of the way`, "Importing"],
    imported: ["Imported"],
    undoing: ["Partly undone", "Undoing"],
    undone: ["Undone"],
  }[state];
  return (progress && atWork) ?? idle ?? state;
}

export function countsText({ created, updated, unchanged, duplicate, refused }: ImportView["counts"]): string {
  const duplicates = duplicate > 0 ? `${count(duplicate)} ${duplicate === 1 ? "duplicate" : "duplicates"}, ` : "";
  return `${count(created)} created, ${count(updated)} updated, ${count(unchanged)} unchanged, ${duplicates}${count(refused)} refused`;
}

export function undoText({ removed, restored, kept }: NonNullable<ImportView["undone"]>): string {
  return `${count(removed)} removed, ${count(restored)} restored, ${count(kept)} kept because of later changes or imports`;
}
