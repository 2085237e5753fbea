import type { SearchFields, SearchQuery } from "@/lib/search/query";

const PARAMETERS = [
  "q",
  "industry",
  "product",
  "location",
  "sic",
  "type",
  "employees",
  "sales",
  "years",
  "certification",
  "find",
  "sort",
  "limit",
  "offset",
] satisfies (keyof SearchQuery)[];

/** Parameters that only the page reads. */
interface View {
  map: "open" | "";
  /** Set when the search alone would show the other form. */
  form: "box" | "fields" | "";
}

/** The search whose answer is on the page. */
export interface ShownSearch {
  /** Its query string. */
  query: string;
  /** Its fields, with any sentence split into them. */
  fields: SearchFields;
}

function given(parameters: URLSearchParams, names: string[]): string {
  const pairs = names.flatMap((name) => parameters.getAll(name).map((value) => [name, value]));
  return new URLSearchParams(pairs.filter(([, value]) => value !== "")).toString();
}

/** Whether an address asks for a search, even an empty one, rather than for the first screen. */
export function asksForSearch(parameters: URLSearchParams): boolean {
  return PARAMETERS.some((name) => parameters.has(name));
}

/** The API's query string for a page's address: the same for every spelling of one search. */
export function apiQuery(parameters: URLSearchParams): string {
  return given(parameters, PARAMETERS);
}

export function searchKey(query: string): string[] {
  return ["search", query];
}

/** The address of the search `from` with some parameters replaced, on its first page unless they name another. */
export function searchHref(changes: Partial<SearchQuery & View>, from = ""): string {
  const parameters = new URLSearchParams(from);
  for (const [name, value] of Object.entries({ offset: 0, ...changes })) parameters.set(name, String(value || ""));
  return `/?${[apiQuery(parameters) || "q=", given(parameters, ["map", "form"])].filter(Boolean).join("&")}`;
}

/** The address after a step. A sentence stays while steps only add to it, and otherwise gives way to its fields. */
export function stepHref(changes: Partial<SearchFields>, { query, fields }: ShownSearch): string {
  const rewrites = Object.entries(fields).some(([name, value]) => value !== "" && name in changes);
  return searchHref(rewrites ? { ...fields, q: "", ...changes } : changes, query);
}
