import type { Company } from "@/lib/directory/profile";
import type { Filing } from "@/lib/matching/filing";
import type { TermReader } from "@/lib/matching/words/term-reader";
import type { Relation } from "@/lib/matching/words/thesaurus";
import type { Evidence } from "./evidence";
import type { FieldMatch } from "./field-match";
import { filingWeight, type ListingIndex } from "./listing-index";
import type { Selection } from "./selection";
import { type Statement, wordingOf } from "./statements";

const QUOTED_WORDS = 14;

const OPENINGS: Record<Statement["kind"], string> = {
  name: "Is named",
  product: "Offers",
  "product detail": "Offers",
  "goods heading": "By its goods code, this matches",
  description: "Says",
};

const LINKS: Partial<Record<Relation, string>> = {
  synonym: "is another name for",
  narrower: "is a kind of",
};

const ORIGINS: Record<Filing["origin"], string> = {
  given: "Filed under",
  admin: "Filed under",
  crosswalk: "Filed by its NAICS code under",
  classifier: "Filed by its own words under",
};

function quote(text: string): string {
  return `“${text.replace(/[“”]/g, '"')}”`;
}

/** The words around the first that matched. */
function excerpt(reader: TermReader, text: string, matched: string[]): string {
  const words = text.trim().split(/\s+/);
  const isCut = words.length > QUOTED_WORDS;
  const found = words.findIndex((word) => !isCut || reader.read(word).some((term) => matched.includes(term)));
  const start = Math.max(0, Math.min(found - 3, words.length - QUOTED_WORDS));
  const shown = words
    .slice(start, start + QUOTED_WORDS)
    .join(" ")
    .replace(/[.,;]$/, "");
  return `${start > 0 ? "…" : ""}${shown}${start + QUOTED_WORDS < words.length ? "…" : ""}`;
}

function quoteOf(statement: Statement): string {
  const { kind, product, text } = statement;
  return kind === "product detail" ? `${product?.name}: ${wordingOf(statement)}` : (product?.name ?? text);
}

function textReason(reader: TermReader, { statement, matches }: Evidence): string {
  const links = matches.flatMap(({ terms, relation, asked }) =>
    LINKS[relation] ? `${terms.join(" ")} ${LINKS[relation]} ${asked}` : [],
  );
  const shown = excerpt(
    reader,
    quoteOf(statement),
    matches.flatMap(({ terms }) => terms),
  );
  const opening = statement.product?.role === "wanted" ? "Wants" : OPENINGS[statement.kind];
  return `${[`${opening} ${quote(shown)}`, ...new Set(links)].join("; ")}.`;
}

function industryReason(index: ListingIndex, { relevance }: FieldMatch, industries: readonly Filing[]): string[] {
  const [best] = industries
    .flatMap((filing, position) => {
      const relevant = relevance.nodes.get(filing.code);
      return relevant
        ? { filing, via: relevant.via, score: relevant.score * filingWeight(filing, position, industries.length) }
        : [];
    })
    .sort((a, b) => b.score - a.score);
  if (!best) return [];
  const { filing, via } = best;
  const title = index.engine.parts.catalog.sic.title(filing.code);
  const covers =
    via.heading && via.heading.toLowerCase() !== title.toLowerCase() ? `, which covers ${quote(via.heading)}` : "";
  return [`${ORIGINS[filing.origin]} ${title} (SIC ${filing.code})${covers}.`];
}

/** Why a listing answers to the fields, in a buyer's words. */
export function reasonsFor(
  index: ListingIndex,
  { product, industry }: Selection,
  listing: number,
  company: Company,
  evidence: Evidence[],
): string[] {
  const fields = [product, industry].filter((field) => field !== undefined);
  const byText = [product, industry].flatMap((field) =>
    field?.ownName.has(listing)
      ? "This is the name that you typed."
      : evidence.filter((each) => each.field === field).map((each) => textReason(index.engine.parts.terms, each)),
  );
  const byIndustry = fields.map((field) => industryReason(index, field, company.industries));
  const isSameFiling = (reason: string, at: number, all: string[]): boolean =>
    all.findIndex((other) => other.split(" (SIC")[0] === reason.split(" (SIC")[0]) < at;
  return [...byText, ...byIndustry.flat()].filter((reason, at, all) => !isSameFiling(reason, at, all));
}
