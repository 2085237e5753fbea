import type { Company } from "@/lib/directory/profile";
import { placeName } from "@/lib/geography/address";
import type { TermReader } from "@/lib/matching/words/term-reader";
import type { SearchResult } from "./answer";
import { typesIn } from "./constraints/business-types";
import { rangeLabel } from "./constraints/range";
import { type Evidence, evidenceFor } from "./evidence";
import type { ListingIndex } from "./listing-index";
import { distanceTo, scoreOf } from "./order";
import { reasonsFor } from "./reasons";
import type { Selection } from "./selection";
import { type Statement, statementsOf } from "./statements";

const PRODUCTS_SHOWN = 6;
const SUMMARY_LENGTH = 240;
const WORD = /(?:\d+\.(?=\d))?[\p{L}\p{N}\p{M}]+(?:['’]\p{L}+|%)?/gu;

function matchedWords(reader: TermReader, text: string, terms: ReadonlySet<string>): string[] {
  if (terms.size === 0) return [];
  const isAsked = (term: string): boolean => terms.has(term);
  const hasApostrophe = /['’]/.test(text);
  return (text.match(WORD) ?? []).filter((word) =>
    reader.termsOfWord(hasApostrophe ? word.replace(/['’]/, "") : word).some(isAsked),
  );
}

/** The opening of a text, or the part around `word` where the opening would not reach it. */
function summarize(text: string, word = ""): string {
  if (text.length <= SUMMARY_LENGTH) return text;
  const at = text.indexOf(word);
  const isLate = at + word.length >= SUMMARY_LENGTH;
  const rest = isLate ? `…${text.slice(at - SUMMARY_LENGTH / 4).replace(/^\S*\s+/, "")}` : text;
  return rest.length > SUMMARY_LENGTH ? `${rest.slice(0, SUMMARY_LENGTH).replace(/\s+\S*$/, "")}…` : rest;
}

/** The products and the sentence that matched, ahead of the rest, and the words to mark in them. */
function excerpts(
  reader: TermReader,
  { role }: Selection,
  company: Company,
  evidence: Evidence[],
): Pick<SearchResult, "products" | "summary" | "highlights"> {
  const terms = new Set(evidence.flatMap(({ matches }) => matches.flatMap((match) => match.terms)).filter(Boolean));
  const statements = evidence.map(({ statement }) => statement);
  const names = company.products.filter((product) => product.role === role).map(({ name }) => name);
  const first = statements.find(({ product }) => product && names.includes(product.name))?.product?.name;
  const products = (first ? [first, ...names.toSpliced(names.indexOf(first), 1)] : names).slice(0, PRODUCTS_SHOWN);
  const sentence = statements.find(({ kind }) => kind === "description")?.text;
  const summary = sentence
    ? summarize(sentence, matchedWords(reader, sentence, terms)[0])
    : company.description && summarize(company.description);
  const highlights = matchedWords(reader, [company.name, ...products, summary].join("\n"), terms);
  return { products, summary, highlights: [...new Set(highlights)] };
}

/** All the statements of the product that one of them is about, or that one alone if it is a sentence. */
function offerOf(one: Statement | undefined, statements: Statement[]): Statement[] {
  return statements.filter((each) => each === one || (each.product && each.product === one?.product));
}

export function resultOf(index: ListingIndex, selection: Selection, listing: number, company: Company): SearchResult {
  const { id, slug, name, city, region, country, isSample, employeesMin, employeesMax } = company;
  const { catalog, terms } = index.engine.parts;
  const statements = statementsOf(index.engine, company);
  const evidence = evidenceFor(index, selection, listing, statements);
  const reasons = reasonsFor(index, selection, listing, company, evidence);
  const distance = distanceTo(index, selection, index.placeOf.at(listing));
  const hasHeadcount = employeesMin !== null || employeesMax !== null;
  return {
    id,
    slug,
    name,
    city,
    region,
    country,
    placeName: placeName(company),
    score: scoreOf(selection, listing),
    reasons: reasons.length === 0 && selection.place ? [`In ${placeName(company)}.`] : reasons,
    industries: company.industries.map((filing) => ({ ...filing, title: catalog.sic.title(filing.code) })),
    ...excerpts(terms, selection, company, evidence),
    isSample,
    requirements: selection.requirements?.checksOf(listing, offerOf(evidence[0]?.statement, statements)) ?? [],
    distanceKm: distance === undefined ? null : Number(distance.toFixed(1)),
    businessTypes: typesIn(index.particulars.types.at(listing)),
    employees: hasHeadcount ? rangeLabel(employeesMin ?? 0, employeesMax ?? Number.POSITIVE_INFINITY) : null,
  };
}
