import type { Company } from "@/lib/directory/profile";
import type { Match } from "@/lib/matching/words/resolver";
import type { FieldMatch } from "./field-match";
import type { ListingIndex } from "./listing-index";
import { type Passage, passagesOf } from "./listing-passages";
import type { Selection } from "./selection";

/** A passage that a result owes its place to. */
export interface Evidence {
  /** None when it only meets a requirement. */
  field?: FieldMatch;
  passage: Passage;
  /** For each word asked that the passage answers to, its strongest match there. */
  matches: Match[];
}

/** The product's evidence, then the industry's. The product shown is the one that the requirements were judged on. */
export function evidenceFor(index: ListingIndex, selection: Selection, listing: number, company: Company): Evidence[] {
  const { product, industry, requirements } = selection;
  const sources = [
    { field: product, grounds: requirements?.judgementOf(listing)?.grounds ?? product?.text.grounds.get(listing) },
    { field: industry, grounds: industry?.text.grounds.get(listing) },
  ];
  const passages = sources.some(({ grounds }) => grounds) ? passagesOf(index.engine, company) : [];
  return sources.flatMap(({ field, grounds }) => {
    const passage = grounds && passages[grounds.passage - index.passageStarts.at(listing)];
    if (!passage) return [];
    const spelt = ` ${passage.terms.join(" ")} `;
    const matches = grounds.sought.flatMap(
      (word) => word.matches.find(({ terms }) => spelt.includes(` ${terms.join(" ")} `)) ?? [],
    );
    return { field, passage, matches };
  });
}
