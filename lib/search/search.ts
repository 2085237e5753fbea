import { setImmediate } from "node:timers/promises";
import type { Company } from "@/lib/directory/profile";
import type { SearchAnswer } from "./answer";
import { facetsOf } from "./facets";
import { interpret } from "./interpretation";
import type { ListingIndex } from "./listing-index";
import { pageOf } from "./order";
import { placeAlternatives } from "./place-steps";
import type { SearchQuery } from "./query";
import { relax } from "./relaxations";
import { resultOf } from "./result";
import { fieldsOf, selector } from "./selection";

/** Answers a search from the index; only the page of results is read, through `readCompanies`. */
export async function search(
  index: ListingIndex,
  query: SearchQuery,
  readCompanies: (ids: number[]) => Promise<Company[]>,
): Promise<SearchAnswer> {
  const select = selector(index);
  const selection = select(fieldsOf(index, query));
  const page = new Map(pageOf(index, selection, query).map((listing) => [index.ids.at(listing), listing]));
  const reading = readCompanies([...page.keys()]);
  // The statement is sent in this pause, so that the database works while the facets are counted.
  await Promise.race([reading, setImmediate()]);

  const facets = facetsOf(index, selection);
  const { emptiedBy, relaxations } = relax(index, selection, select);
  const interpretation = interpret(selection, placeAlternatives(index, selection), emptiedBy);
  const results = (await reading).flatMap((company) => {
    const listing = page.get(company.id);
    return listing === undefined || company.status !== "published" ? [] : resultOf(index, selection, listing, company);
  });
  return { total: selection.listings.length, results, facets, interpretation, relaxations };
}
