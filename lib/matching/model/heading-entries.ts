import type { Catalog } from "@/lib/catalog/catalog";
import type { CodedText, Heading, ReferenceData } from "@/lib/catalog/heading";
import type { Lesson } from "../lesson";
import type { HeadingWords, ReadHeading } from "./heading-words";

/** Where an entry comes from. Context is evidence for its industry, but is never shown as a heading. */
export const KIND = { central: 0, builtIn: 1, official: 2, context: 3, lesson: 4 } as const;

export interface Entry extends HeadingWords {
  kind: number;
  /** None for context and corrections. */
  heading?: Heading;
}

/** By industry code. An industry's first entry is its title. */
export type Entries = Map<string, Entry[]>;

/** An industry's title and its first few terms say what it is at heart. */
const CENTRAL_TERMS = 4;
/** How much a NAICS code's shares count, against an entry's words, in choosing the entry's SIC industry. */
const SHARE_WEIGHT = 0.8;

/** Gives each entry of the NAICS index to the SIC industry of its code whose own headings share most with its words. */
function placeNaicsIndex(catalog: Catalog, entries: Entries, index: readonly CodedText[], read: ReadHeading): void {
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
  for (const { code: naics, text } of index) {
    const entry = read(text);
    const shares = sharesOf.getOrInsertComputed(naics, () => [...(catalog.naics.read(naics)?.shares ?? [])]);
    let best = "";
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
      if (score > most) [best, most] = [code, score];
    }
    entries.get(best)?.push(entryOf(entry, KIND.official, { code: best, text, source: "naics-index" }));
  }
}

function entryOf({ terms, headSlots, excepted }: HeadingWords, kind: number, heading?: Heading): Entry {
  return { terms, headSlots, excepted, kind, heading };
}

export function builtInEntries(catalog: Catalog, read: ReadHeading): Entries {
  const context = (text: string): Entry => entryOf(read(text), KIND.context);
  const entries: Entries = new Map();
  for (const { code, title, terms, parent = "" } of catalog.sic.industries) {
    entries.set(code, [
      entryOf(read(title), KIND.central, { code, text: title, source: "sic-title" }),
      ...terms.map((text, rank) =>
        entryOf(read(text), rank < CENTRAL_TERMS ? KIND.central : KIND.builtIn, { code, text, source: "built-in" }),
      ),
      ...[catalog.sic.title(parent), ...(catalog.context[code] ?? [])].map(context),
    ]);
  }
  for (const [title, ...main] of Object.values(catalog.naics.editions.current)) {
    for (const code of main) entries.get(code)?.push(context(title));
  }
  return entries;
}

/** A copy of the built-in entries with the packs' and the lessons' added. The manual's titles replace the built-in ones. */
export function withPacksAndLessons(
  builtIn: Entries,
  catalog: Catalog,
  reference: ReferenceData,
  lessons: readonly Lesson[],
  read: ReadHeading,
): Entries {
  const entries: Entries = new Map([...builtIn].map(([code, own]) => [code, [...own]]));
  for (const { code, title: text } of reference.descriptions) {
    entries.get(code)?.splice(0, 1, entryOf(read(text), KIND.central, { code, text, source: "sic-title" }));
  }
  for (const { code, text } of reference.manualHeadings) {
    entries.get(code)?.push(entryOf(read(text), KIND.official, { code, text, source: "sic-manual" }));
  }
  placeNaicsIndex(catalog, entries, reference.naicsIndex, read);
  for (const { kind, code, text } of lessons) {
    entries
      .get(code)
      ?.push(entryOf(read(text), KIND.lesson, kind === "term" ? { code, text, source: "directory" } : undefined));
  }
  return entries;
}
