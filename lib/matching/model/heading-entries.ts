import type { Catalog } from "@/lib/catalog/catalog";
import type { Heading, ReferenceData } from "@/lib/catalog/heading";
import type { Lesson } from "../lesson";
import type { HeadingWords } from "./heading-words";

/** Where an entry comes from. Context is evidence for its industry, but is never shown as a heading. */
export const KIND = { central: 0, builtIn: 1, official: 2, context: 3, lesson: 4 } as const;

export interface Entry extends HeadingWords {
  kind: number;
  /** None for context and corrections. */
  heading?: Heading;
}

/** An industry's title and its first few terms say what it is at heart. */
const CENTRAL_TERMS = 4;
/** How much a NAICS code's shares count, against an entry's words, in choosing the entry's SIC industry. */
const SHARE_WEIGHT = 0.8;

/** Gives each entry of the NAICS index to the SIC industry of its code whose own headings share most with its words. */
function placeNaicsIndex(
  catalog: Catalog,
  entries: Map<string, Entry[]>,
  index: (Entry & { heading: Heading })[],
): void {
  const totals = new Map<string, number>();
  const counts = new Map<string, Map<string, number>>();
  for (const [code, own] of index.length > 0 ? entries : []) {
    const ownCounts = new Map<string, number>();
    counts.set(code, ownCounts);
    for (const { terms } of own) {
      for (const term of terms) {
        ownCounts.set(term, (ownCounts.get(term) ?? 0) + 1);
        totals.set(term, (totals.get(term) ?? 0) + 1);
      }
    }
  }
  const sharesOf = new Map<string, [string, number][]>();
  for (const entry of index) {
    const naics = entry.heading.code;
    const shares = sharesOf.get(naics) ?? [...(catalog.naics.read(naics)?.shares ?? [])];
    sharesOf.set(naics, shares);
    let most = Number.NEGATIVE_INFINITY;
    for (const [code, share] of shares) {
      const ownCounts = counts.get(code);
      let score = SHARE_WEIGHT * Math.log(share);
      for (let slot = 0; shares.length > 1 && slot < entry.terms.length; slot++) {
        const term = entry.terms[slot];
        const count = term && ownCounts?.get(term);
        if (count)
          score += ((entry.headSlots >> slot) & 1 ? 1.5 : 1) * Math.log1p((200 * count) / (totals.get(term) ?? 1));
      }
      if (score > most) [entry.heading.code, most] = [code, score];
    }
    entries.get(entry.heading.code)?.push(entry);
  }
}

/** Every heading and context phrase of both catalogue layers and the lessons, by industry. */
export function collectEntries(
  catalog: Catalog,
  reference: ReferenceData,
  lessons: readonly Lesson[],
  read: (text: string) => HeadingWords,
): Map<string, Entry[]> {
  const entries = new Map(catalog.sic.industries.map(({ code }): [string, Entry[]] => [code, []]));
  const add = (code: string, text: string, kind: number, source?: Heading["source"]): void => {
    const { terms, headSlots, excepted } = read(text);
    entries.get(code)?.push({ terms, headSlots, excepted, kind, heading: source && { code, text, source } });
  };
  const officialTitles = new Map(reference.descriptions.map(({ code, title }) => [code, title]));
  for (const { code, title, terms, parent = "" } of catalog.sic.industries) {
    add(code, officialTitles.get(code) ?? title, KIND.central, "sic-title");
    for (const [rank, term] of terms.entries())
      add(code, term, rank < CENTRAL_TERMS ? KIND.central : KIND.builtIn, "built-in");
    for (const phrase of [catalog.sic.title(parent), ...(catalog.context[code] ?? [])]) add(code, phrase, KIND.context);
  }
  for (const [title, ...main] of Object.values(catalog.naics.editions.current)) {
    for (const code of main) add(code, title, KIND.context);
  }
  for (const { code, text } of reference.manualHeadings) add(code, text, KIND.official, "sic-manual");
  const index = reference.naicsIndex.map(({ code, text }) => {
    const { terms, headSlots, excepted } = read(text);
    return { terms, headSlots, excepted, kind: KIND.official, heading: { code, text, source: "naics-index" as const } };
  });
  placeNaicsIndex(catalog, entries, index);
  for (const { kind, code, text } of lessons) add(code, text, KIND.lesson, kind === "term" ? "directory" : undefined);
  return entries;
}
