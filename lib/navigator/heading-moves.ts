import type { Engine } from "@/lib/matching/engine";
import type { SearchFields } from "@/lib/search/query";
import type { Select } from "@/lib/search/selection";
import type { Move } from "./answers";
import { headingsOf } from "./headings";

const MOST_TRIED = 80;
const MOST_OFFERED = 8;
/** An index entry such as "Skids, wood" is no phrase that a listing would hold. */
const PHRASE = /^[^,:;()"“”]+$/;

const quoted = (heading: string): string => `"${heading}"`;

/** The heading of an industry that the industry field holds, as a move to that heading leaves it. */
export function headingAskedFor(engine: Engine, code: string, industry: string): string | undefined {
  return headingsOf(engine, code).find(({ text }) => quoted(text) === industry)?.text;
}

/** A heading narrows its industry to the listings that hold its words. */
export function headingMove(select: Select, base: SearchFields, code: string, heading: string): Move {
  const fields = { sic: code, industry: quoted(heading) };
  const count = select({ ...base, ...fields }).listings.length;
  return { label: heading, code, isHeading: true, reason: null, fields, count };
}

/**
 * The moves to an industry's headings that most of its companies hold. Matching a phrase's words is dear, so the
 * headings are first ranked by what excluding each one takes away, which needs only the postings.
 */
export function headingMoves(engine: Engine, select: Select, base: SearchFields, code: string): Move[] {
  const leftWithout = (exclusion: string): number =>
    select({ ...base, product: "", find: "", sic: "", industry: `SIC ${code} ${exclusion}`.trim() }).listings.length;
  const phrases = headingsOf(engine, code).filter(({ text }) => PHRASE.test(text));
  if (phrases.length === 0) return [];
  const all = leftWithout("");
  return phrases
    .slice(0, MOST_TRIED)
    .map(({ text }) => ({ text, held: all - leftWithout(`-${quoted(text)}`) }))
    .sort((a, b) => b.held - a.held)
    .filter(({ held }, rank) => rank < MOST_OFFERED && (held > 0 || rank < 3))
    .map(({ text }) => headingMove(select, base, code, text))
    .sort((a, b) => b.count - a.count);
}
