import type { Company } from "@/lib/directory/profile";
import type { Filing } from "@/lib/matching/filing";
import type { Sought } from "@/lib/matching/words/coverage";
import type { TermReader } from "@/lib/matching/words/term-reader";
import type { Relation } from "@/lib/matching/words/thesaurus";
import type { FieldMatch } from "./field-match";
import { filingWeight, type ListingIndex } from "./listing-index";
import { type Passage, passagesOf } from "./listing-passages";

const QUOTED_WORDS = 14;

const OPENINGS: Record<Passage["kind"], string> = {
  name: "Is named",
  product: "Offers",
  "product description": "Offers",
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
  const found = words.findIndex((word) => reader.read(word).some((term) => matched.includes(term)));
  const start = Math.max(0, Math.min(found - 3, words.length - QUOTED_WORDS));
  const shown = words
    .slice(start, start + QUOTED_WORDS)
    .join(" ")
    .replace(/[.,;]$/, "");
  return `${start > 0 ? "…" : ""}${shown}${start + QUOTED_WORDS < words.length ? "…" : ""}`;
}

function textReason(reader: TermReader, passage: Passage, sought: Sought[]): string {
  const spelt = ` ${passage.terms.join(" ")} `;
  const matches = sought.flatMap(
    (word) => word.matches.find(({ terms }) => spelt.includes(` ${terms.join(" ")} `)) ?? [],
  );
  const links = matches.flatMap(({ terms, relation, asked }) =>
    LINKS[relation] ? `${terms.join(" ")} ${LINKS[relation]} ${asked}` : [],
  );
  const shown = excerpt(
    reader,
    passage.quote,
    matches.flatMap(({ terms }) => terms),
  );
  return `${[`${OPENINGS[passage.kind]} ${quote(shown)}`, ...new Set(links)].join("; ")}.`;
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
export function reasonsFor(index: ListingIndex, fields: FieldMatch[], listing: number, company: Company): string[] {
  const sold = company.products.filter(({ role }) => role === "sold");
  const byText = fields.flatMap(({ text }) => {
    if (text.ownName.has(listing)) return "This is the name that you typed.";
    const grounds = text.grounds.get(listing);
    const passage =
      grounds &&
      passagesOf(index.engine, { ...company, products: sold })[grounds.passage - index.passageStarts.at(listing)];
    return grounds && passage ? textReason(index.engine.parts.terms, passage, grounds.sought) : [];
  });
  const byIndustry = fields.map((field) => industryReason(index, field, company.industries));
  const isSameFiling = (reason: string, at: number, all: string[]): boolean =>
    all.findIndex((other) => other.split(" (SIC")[0] === reason.split(" (SIC")[0]) < at;
  return [...byText, ...byIndustry.flat()].filter((reason, at, all) => !isSameFiling(reason, at, all));
}
