import { isDeepStrictEqual } from "node:util";
import { COLUMN_FIELDS } from "./columns";
import type { Company, Profile } from "./profile";

/** All that a write sets, and that a change record can hold the earlier value of. */
export interface Content extends Profile, Pick<Company, "industries" | "status"> {
  /** Fields that a person has set, which imports leave alone. */
  correctedFields: string[];
  /** Whether its lists were put together from several rows or companies. */
  isGathered: boolean;
}

/** The fields that someone can state: coordinates follow from the address. */
export const STATED_FIELDS: readonly (keyof Profile)[] = [
  ...COLUMN_FIELDS.filter((field) => field !== "latitude" && field !== "longitude"),
  "products",
];

/** The fields that a person sees in the history. */
export const SHOWN_FIELDS: readonly (keyof Content)[] = [...STATED_FIELDS, "industries", "status"];

const CONTENT_FIELDS = [...SHOWN_FIELDS, "latitude", "longitude", "correctedFields", "isGathered"] as const;

export function differingFields<T, Field extends keyof T>(a: T, b: T, fields: readonly Field[]): Field[] {
  return fields.filter((field) => a[field] !== b[field] && !isDeepStrictEqual(a[field], b[field]));
}

export function pick<T>(from: T, fields: readonly (keyof T)[]): Partial<T> {
  const picked: Partial<T> = {};
  for (const field of fields) picked[field] = from[field];
  return picked;
}

/** The earlier value of each field that changes. */
export function earlierValues(stored: Content, content: Content): Partial<Content> {
  return pick(stored, differingFields(stored, content, CONTENT_FIELDS));
}

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Whether it is in the directory at all, published or not. */
export function isPresent({ status }: Pick<Content, "status">): boolean {
  return status !== "deleted" && status !== "merged" && status !== "discarded";
}

/** The two ends of a range go together: "1000+" must not keep the upper end of an earlier "50-99". */
export function withWholeRange<Field extends string>(
  fields: readonly Field[],
): (Field | "employeesMin" | "employeesMax")[] {
  return fields.some((field) => field.startsWith("employees"))
    ? [...fields, "employeesMin", "employeesMax"]
    : [...fields];
}

export function withCorrections(content: Content, fields: readonly string[]): Content {
  return { ...content, correctedFields: [...new Set([...content.correctedFields, ...withWholeRange(fields)])].sort() };
}
