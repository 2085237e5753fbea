import type { SearchQuery } from "@/lib/search/query";

const PARAMETERS = ["industry", "product", "location", "sic", "limit", "offset"] satisfies (keyof SearchQuery)[];

/** Whether an address asks for a search, even an empty one, rather than for the first screen. */
export function asksForSearch(parameters: URLSearchParams): boolean {
  return PARAMETERS.some((name) => parameters.has(name));
}

/** The API's query string for a page's address: the same for every spelling of one search. */
export function apiQuery(parameters: URLSearchParams): string {
  const given = PARAMETERS.flatMap((name) => parameters.getAll(name).map((value) => [name, value]));
  return new URLSearchParams(given.filter(([, value]) => value !== "")).toString();
}

export function searchKey(query: string): string[] {
  return ["search", query];
}

/** The address of the search `from` with some parameters replaced, on its first page unless they name another. */
export function searchHref(changes: Partial<SearchQuery>, from = ""): string {
  const parameters = new URLSearchParams(from);
  for (const [name, value] of Object.entries({ offset: 0, ...changes })) parameters.set(name, String(value || ""));
  return `/?${apiQuery(parameters) || "industry="}`;
}
