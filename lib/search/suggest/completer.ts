import type { SicNode } from "@/lib/catalog/sic-tree";
import { placeName } from "@/lib/geography/address";
import type { Completion } from "../answer";
import type { ListingIndex } from "../listing-index";
import { PrefixIndex } from "./prefix-index";

/** A catalogue term, with the industries that list it: first those to which it is most central. */
interface Term {
  text: string;
  uses: { code: string; position: number }[];
}

const LIKELIEST_PLACES = 2;
const SHORTEST_BARE_PLACE = 3;
const CODE = /^(sic[\s:#-]*)?(\d{1,4})$/i;

/** Completes a phrase as each kind of thing. A completion's `text` stands in for the phrase alone. */
export class Completer {
  private readonly index: ListingIndex;
  private readonly terms: Term[];
  private readonly termTexts = new PrefixIndex();
  private readonly titles = new PrefixIndex();
  private supplied = { version: -1, codes: new Set<string>() };

  constructor(index: ListingIndex) {
    const { sic } = index.engine.parts.catalog;
    const byText = new Map<string, Term>();
    for (const { code, terms } of sic.industries) {
      terms.forEach((text, position) => {
        const key = text.toLowerCase();
        const term = byText.getOrInsertComputed(key, () => ({ text, uses: [] }));
        term.uses.push({ code, position });
        term.uses.sort((a, b) => a.position - b.position);
      });
    }
    this.index = index;
    this.terms = [...byText.values()];
    for (const { text } of this.terms) this.termTexts.add(text);
    for (const { title } of sic.nodes) this.titles.add(title);
  }

  term(typed: string, limit: number): Completion[] {
    const supplied = this.suppliedCodes();
    const suppliedUse = (entry: number): Term["uses"][number] | undefined =>
      this.terms[entry]?.uses.find(({ code }) => supplied.has(code));
    return this.termTexts
      .find(typed, limit, (entry) => (suppliedUse(entry) ? 0 : 1))
      .flatMap((entry) => {
        const term = this.terms[entry];
        const use = suppliedUse(entry) ?? term?.uses[0];
        if (!term || !use) return [];
        const detail = this.index.engine.parts.catalog.sic.title(use.code);
        return { kind: "term", text: term.text, label: term.text, detail };
      });
  }

  industry(typed: string, limit: number): Completion[] {
    const { nodes } = this.index.engine.parts.catalog.sic;
    const supplied = this.suppliedCodes();
    const standing = (node: SicNode | undefined): number => (node && supplied.has(node.code) ? 0 : 1);
    const digits = CODE.exec(typed.trim())?.[2];
    const found = digits
      ? nodes
          .filter(({ code }) => code.startsWith(digits))
          .sort((a, b) => standing(a) - standing(b) || a.code.length - b.code.length)
          .slice(0, limit)
      : this.titles.find(typed, limit, (entry) => standing(nodes[entry])).flatMap((entry) => nodes[entry] ?? []);
    return found.map(({ code, title }) => ({
      kind: "industry",
      text: digits ? `SIC ${code}` : title,
      label: title,
      detail: `SIC ${code}`,
    }));
  }

  company(typed: string, limit: number): Completion[] {
    const { ids, names, nameOpenings, slugs, places, placeOf } = this.index;
    return nameOpenings
      .find(typed, limit, (listing) => (ids.at(listing) === 0 ? undefined : 0))
      .map((listing) => {
        const name = names.at(listing);
        const detail = placeName(places.place(placeOf.at(listing)));
        return { kind: "company", text: name, label: name, detail, slug: slugs.at(listing) };
      });
  }

  place(typed: string, limit: number): Completion[] {
    const { places, listingsIn } = this.index;
    return places.complete(typed, listingsIn, limit).map((place) => ({ kind: "place", ...place }));
  }

  /** For words that need not be a place at all: the likeliest few, without the towns where nobody is listed. */
  listedPlace(typed: string): Completion[] {
    const { places, listingsIn } = this.index;
    if (typed.length < SHORTEST_BARE_PLACE || / in /i.test(typed)) return [];
    return this.place(typed, LIKELIEST_PLACES).filter(({ text }) => {
      const reading = places.resolve(text, listingsIn);
      return !reading.centre || reading.places.some(listingsIn);
    });
  }

  /** The SIC nodes with a listing at or under them. */
  private suppliedCodes(): Set<string> {
    const { index } = this;
    const { version } = index;
    if (this.supplied.version !== version) {
      const { sic } = index.engine.parts.catalog;
      const isListed = (listing: number): boolean => index.ids.at(listing) !== 0;
      const filed = sic.nodes.filter(({ code }) => index.filedAt(code)?.listings.view().some(isListed));
      const codes = new Set(filed.flatMap(({ code }) => sic.lineage(code)).map(({ code }) => code));
      this.supplied = { version, codes };
    }
    return this.supplied.codes;
  }
}
