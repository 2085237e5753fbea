import { splitIndustryType } from "@/lib/catalog/heading-text";
import type { IndustryType } from "@/lib/catalog/industry-type";
import type { MatcherParts } from "@/lib/matching/model/matcher-parts";
import type { TermReader } from "@/lib/matching/words/term-reader";
import type { Ground } from "../association";
import { type Closeness, closeHeadings } from "./close-headings";
import { headingProfile, namesActivity } from "./heading-profile";

/** What each part of a trade does with its goods. */
const HANDLING: Partial<Record<IndustryType, string>> = {
  agriculture: "Grows or raises",
  mining: "Mines",
  manufacturing: "Makes",
  contractor: "Installs",
  wholesale: "Wholesales",
  retail: "Retails",
  repair: "Repairs",
  rental: "Rents out",
};

/** The cosine, and the number of goods in common, that each give half the greatest strength. */
const HALF_COSINE = 0.2;
const HALF_GOODS = 15;
/** A word in common is likelier to have one meaning within a major group. */
const SAME_MAJOR_GROUP = 2;
/** A buyer who looks at a trade wants its sellers and repairers before its lookalikes. */
const SAME_GOODS = 1.5;
/** More than can reach a node's list, even when other grounds lift them. */
const MOST = 30;
const QUOTED = 3;

function listed(texts: readonly string[]): string {
  return texts.join(texts.some((text) => text.includes(",")) ? "; " : ", ");
}

/** The goods of a heading in its own words: "truck" for "truck repair-retail". */
function goodsText(reader: TermReader, heading: string): string {
  return splitIndustryType(heading)
    .text.replace(/\p{L}+/gu, (word) => (reader.termsOfWord(word).every(namesActivity) ? "" : word))
    .replace(/^[\s,]+|[\s,]+$|(?<= ) +/g, "");
}

function reasonOf(reader: TermReader, { terms, goods }: Closeness, handling: string | undefined): string {
  const shared = goods.slice(0, QUOTED).map((heading) => goodsText(reader, heading));
  if (handling) return `${handling} the same goods: ${listed(shared)}`;
  const telling = terms.sort((a, b) => b.part - a.part).slice(0, QUOTED);
  return shared.length > 1 || telling.length === 0
    ? `Its headings also name ${listed(shared)}`
    : `Its headings are close in meaning: ${listed(telling.map(({ term }) => term))}`;
}

/** Industries whose headings are close in meaning; among them the makers, sellers and repairers of the same goods. */
export function headingGrounds(parts: MatcherParts, code: string): Ground[] {
  const { index } = parts.evidence;
  const own = new Set(parts.catalog.sic.industriesUnder(code));
  const ownTypes = new Set([...own].map(({ type }) => type));
  const handlesGoods = [...ownTypes].some((type) => HANDLING[type]);
  return [...closeHeadings(parts, headingProfile(index, [...own]))]
    .flatMap(([position, closeness]) => {
      const other = index.industries[position];
      if (!other || own.has(other)) return [];
      const { cosine, goods } = closeness;
      const handling = handlesGoods && goods.length > 0 && !ownTypes.has(other.type) ? HANDLING[other.type] : undefined;
      const nearness = handling ? SAME_GOODS : other.code.slice(0, 2) === code.slice(0, 2) ? SAME_MAJOR_GROUP : 1;
      return { other, closeness, handling, odds: nearness * (cosine / HALF_COSINE + goods.length / HALF_GOODS) };
    })
    .sort((a, b) => b.odds - a.odds)
    .slice(0, MOST)
    .map(({ other, closeness, handling, odds }) => ({
      code: other.code,
      kind: handling ? "same-goods" : "similar-headings",
      strength: odds / (1 + odds),
      reason: reasonOf(parts.terms, closeness, handling),
    }));
}
