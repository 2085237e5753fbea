import { blankProfile } from "@/lib/directory/profile";
import { ListingIndex } from "@/lib/search/listing-index";
import { searchQuerySchema } from "@/lib/search/query";
import { search } from "@/lib/search/search";

export function product(name, more = {}) {
  return { name, description: null, goodsCode: null, attributes: {}, role: "sold", ...more };
}

/** A published company. `sic` holds given codes and `sells` product names. */
export function company(name, { sic = [], sells = [], ...fields } = {}) {
  const industries = sic.map((code) => ({ code, origin: "given", confidence: 1 }));
  const products = sells.map((each) => product(each));
  return {
    ...blankProfile(name),
    slug: name,
    status: "published",
    isSample: false,
    confirmedAt: null,
    industries,
    products,
    ...fields,
  };
}

/** Searches some companies in memory. */
export function searcher(engine, given) {
  const companies = given.map((each, at) => ({ ...each, id: at + 1 }));
  const index = new ListingIndex(engine);
  for (const each of companies) index.put(each);
  return (fields) =>
    search(index, searchQuerySchema.parse({ limit: 100, ...fields }), async (ids) =>
      ids.map((id) => companies[id - 1]),
    );
}
