import { blankProfile, type Profile } from "./profile";

export type ColumnField = Exclude<keyof Profile, "products">;

/** The fields of a profile that are columns of `company`. */
export const COLUMN_FIELDS: readonly ColumnField[] = Object.keys(blankProfile("")).filter(
  (field): field is ColumnField => field !== "products",
);

export function columnOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
