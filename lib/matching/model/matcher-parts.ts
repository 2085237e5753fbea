import { type Catalog, loadCatalog } from "@/lib/catalog/catalog";
import type { ReferenceData } from "@/lib/catalog/heading";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import type { Lesson } from "../lesson";
import { QueryReader } from "../query/query-reader";
import type { UsesSignal } from "../signals";
import { Resolver } from "../words/resolver";
import { readAbbreviations, TermReader } from "../words/term-reader";
import { Evidence } from "./evidence";
import { collectEntries } from "./heading-entries";
import { HeadingIndex } from "./heading-index";
import { readHeading } from "./heading-words";

/** All of the default model that holds no fitted weight. */
export interface MatcherParts {
  catalog: Catalog;
  terms: TermReader;
  resolver: Resolver;
  queries: QueryReader;
  evidence: Evidence;
  uses: UsesSignal;
}

export function assembleParts(
  reference: ReferenceData,
  lessons: readonly Lesson[] = [],
  uses: UsesSignal = () => true,
  catalog: Catalog = loadCatalog(),
): MatcherParts {
  const terms = new TermReader(loadLexicon(), uses("abbreviations") ? readAbbreviations() : new Map());
  const resolver = new Resolver(terms, uses);
  const partsExceptions = uses("except as a negative");
  const entries = collectEntries(catalog, reference, lessons, (text) => readHeading(terms, text, partsExceptions));
  const index = new HeadingIndex(catalog.sic.industries, entries);
  const queries = new QueryReader(terms, catalog, index.passages, uses);
  return { catalog, terms, resolver, queries, evidence: new Evidence(index, resolver), uses };
}
