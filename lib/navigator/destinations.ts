import { readTypedCodes } from "@/lib/matching/query/typed-codes";
import type { ListingIndex } from "@/lib/search/listing-index";
import { foldPhrase } from "@/lib/text/tokens";
import type { Destination } from "./answers";
import { findNode } from "./branches";
import { censusOf } from "./census";

const MOST = 8;
/** Titles leave room for what the words mean: `pallet` is in one title, and in many industries' headings. */
const MOST_TITLES = 4;

type Found = Pick<Destination, "code" | "heading">;

const bare = (code: string): Found => ({ code, heading: null });

/** A SIC code, the codes that it begins, or a NAICS code's industries. */
function byCode({ engine }: ListingIndex, typed: string): Found[] {
  const { catalog } = engine.parts;
  const digits = typed.replace(/^sic\s*/i, "");
  const begun = /^\d+$/.test(digits) ? catalog.sic.nodes.filter(({ code }) => code.startsWith(digits)) : [];
  const read = readTypedCodes(catalog, typed).flatMap((nodes) => [...nodes].sort(([, a], [, b]) => b - a));
  return [
    ...[findNode(catalog.sic, digits) ?? []].flat().map(({ code }) => code),
    ...read.map(([code]) => code),
    ...begun.map(({ code }) => code).sort((a, b) => a.length - b.length),
  ].map(bare);
}

/** Titles in which each typed word begins a word; the shortest are the closest. */
function byTitle({ engine }: ListingIndex, typed: string): Found[] {
  const starts = foldPhrase(typed).split(" ");
  const patterns = starts.filter(Boolean).map((start) => ` ${start}`);
  const holds = (title: string): boolean => {
    const folded = ` ${foldPhrase(title.replace(/\bexcept\b.*/i, ""))}`;
    return patterns.length > 0 && patterns.every((pattern) => folded.includes(pattern));
  };
  return engine.parts.catalog.sic.nodes
    .filter(({ title }) => holds(title))
    .sort((a, b) => a.title.length - b.title.length)
    .map(({ code }) => bare(code));
}

function byMeaning({ engine }: ListingIndex, text: string): Found[] {
  return engine.classify({ text, limit: MOST }).suggestions.map(({ code, evidence: [best] }) => ({
    code,
    heading: best && best.source !== "sic-title" ? best.heading : null,
  }));
}

/** The nodes that a code or some words lead to, the likeliest first. */
export function destinationsOf(index: ListingIndex, typed: string, location: string): Destination[] {
  const coded = byCode(index, typed);
  const titled = coded.length > 0 ? [] : byTitle(index, typed);
  const meant = coded.length > 0 || !typed ? [] : byMeaning(index, typed);
  const found = [...coded, ...titled.slice(0, MOST_TITLES), ...meant, ...titled];
  const { neighbour } = censusOf(index, location);
  return found
    .filter(({ code }, at) => found.findIndex((each) => each.code === code) === at)
    .slice(0, MOST)
    .map(({ code, heading }) => ({ ...neighbour(code), heading }));
}
