import type { Concept, Lexicon } from "@/lib/lexicon/lexicon";
import type { Term } from "./term";

/** Rarer senses bring in headings on other subjects: a pump is also a heart and a shoe. */
function commonestSenses(lexicon: Lexicon, term: Term): Concept[] {
  return term.lemmas.flatMap((lemma) => lexicon.senses(lemma)[0]?.concept ?? []);
}

/** The term and its synonyms (Jiang 1998, 6.3.2, step 2). */
export function synonyms(lexicon: Lexicon, term: Term): Set<string> {
  return new Set([term.text, ...commonestSenses(lexicon, term).flatMap((concept) => lexicon.members(concept))]);
}

/** The names of the concepts one step up the IS-A hierarchy (step 4). */
export function superordinates(lexicon: Lexicon, term: Term): Set<string> {
  const above = commonestSenses(lexicon, term).flatMap((concept) => lexicon.hypernyms(concept));
  return new Set(above.flatMap((concept) => lexicon.members(concept)));
}
