import type { ListingIndex } from "./listing-index";
import { mapOf } from "./map";
import { searchQuerySchema } from "./query";
import { search } from "./search";
import { suggest } from "./suggest/suggest";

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
}
