import type { ListingIndex } from "./listing-index";
import { specificationsOf } from "./listing-passages";
import { mapOf } from "./map";
import { searchQuerySchema } from "./query";
import { search } from "./search";
import { suggest } from "./suggest/suggest";

/** Past this many passages, attributes are left to be read when a search needs them. */
const MOST_PASSAGES = 200_000;
const SENTENCES = ["manufacturers of steel pipe, 2 inch, near Chicago with 10+ employees", "pumps in Europe"];

/** Builds what is otherwise built by the first request that needs it, a step at a time. */
export async function* warmUp(index: ListingIndex): AsyncGenerator<void> {
  for (const q of SENTENCES) {
    for (const sort of ["relevance", "name"]) {
      await search(index, searchQuerySchema.parse({ q, sort }), async () => []);
      yield;
    }
  }
  for (const field of ["industry", "product", "location"] as const) {
    suggest(index, { q: "ste", field, limit: 8 });
    yield;
  }
  mapOf(index, searchQuerySchema.parse({}));
  yield* index.engine.warmUp();
  for (const offer of index.offers.slice(0, MOST_PASSAGES)) {
    if (!offer) continue;
    specificationsOf(offer);
    yield;
  }
}
