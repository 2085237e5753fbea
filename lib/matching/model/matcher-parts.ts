import { type Catalog, loadCatalog } from "@/lib/catalog/catalog";
import type { ReferenceData } from "@/lib/catalog/heading";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import type { Lesson } from "../lesson";
import { QueryReader } from "../query/query-reader";
import type { UsesSignal } from "../signals";
import { Resolver } from "../words/resolver";
import { readAbbreviations, TermReader } from "../words/term-reader";
import { Evidence } from "./evidence";
import { builtInEntries, type Entries, withPacksAndLessons } from "./heading-entries";
import { HeadingIndex } from "./heading-index";
import { type ReadHeading, readHeading } from "./heading-words";

/** What the default model makes of the built-in catalogue, which needs no database and never changes. */
export interface BuiltInParts {
  catalog: Catalog;
  terms: TermReader;
  resolver: Resolver;
  /** The terms of a directory's own synonyms, which are rightly spelt though no heading has them. */
  ownTerms?: ReadonlySet<string>;
  uses: UsesSignal;
  read: ReadHeading;
  entries: Entries;
}

/** All of the default model that holds no fitted weight. */
export interface MatcherParts extends BuiltInParts {
  queries: QueryReader;
  evidence: Evidence;
}

export function readBuiltIn(catalog: Catalog = loadCatalog(), uses: UsesSignal = () => true): BuiltInParts {
  const terms = new TermReader(loadLexicon(), uses("abbreviations") ? readAbbreviations() : new Map());
  const partsExceptions = uses("except as a negative");
  const read: ReadHeading = (text) => readHeading(terms, text, partsExceptions);
  return { catalog, terms, resolver: new Resolver(terms, uses), uses, read, entries: builtInEntries(catalog, read) };
}

let standard: BuiltInParts | undefined;

/** Read once a process. */
export function loadBuiltIn(): BuiltInParts {
  standard ??= readBuiltIn();
  return standard;
}

export function withSynonyms(builtIn: BuiltInParts, synonyms: readonly string[][]): BuiltInParts {
  if (synonyms.length === 0) return builtIn;
  const { terms, uses } = builtIn;
  const ownTerms = new Set(synonyms.flat().flatMap((name) => terms.read(name)));
  return { ...builtIn, resolver: new Resolver(terms, uses, synonyms), ownTerms };
}

export function assembleParts(
  reference: ReferenceData,
  lessons: readonly Lesson[] = [],
  builtIn: BuiltInParts = loadBuiltIn(),
): MatcherParts {
  const { catalog, terms, resolver, uses, read } = builtIn;
  const index = new HeadingIndex(
    catalog.sic.industries,
    withPacksAndLessons(builtIn.entries, catalog, reference, lessons, read),
  );
  return {
    ...builtIn,
    queries: new QueryReader({ reader: terms, headings: index.passages, uses }, catalog, builtIn.ownTerms),
    evidence: new Evidence(index, resolver),
  };
}
