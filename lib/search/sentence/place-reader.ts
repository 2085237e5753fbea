import { countryCode } from "@/lib/geography/countries";
import type { PlaceReading } from "@/lib/geography/gazetteer";
import { findNorthAmericanRegion } from "@/lib/geography/regions";
import { isFunctionWord } from "@/lib/text/function-words";
import type { ListingIndex } from "../listing-index";
import type { Vocabulary } from "./vocabulary";

export interface Token {
  text: string;
  start: number;
  end: number;
}

/** How surely what stands before calls for a place: not at all, as `in` does, or as `suppliers in` and `near` do. */
export type Cue = "none" | "likely" | "sure";

const TOKEN =
  /-based\b|\((?:city|region|country)\)|[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}'’]|[.-](?!based\b)(?=[\p{L}\p{N}]))*(?:(?<=\b(?:St|Ste|Ft|Mt|\.\p{L}))\.)?|\uE000+|\uE001+|\S/giu;
const LONGEST_NAME = 5;
const MOST_NAMES = 50;
const POSTAL_CODE = /^\d{5}(?:-\d{4})?$/;
const SHORT_NAMES = /^(?:US|[Uu][Ss][Aa]|[Uu][Kk]|[Ee][Uu]|UAE|NYC|nyc)$/;
/** State codes that on an order mean aluminium, polyethylene, a tonne, a gauge, an inside diameter and the like. */
const ALSO_ABBREVIATIONS = /^(?:AL|PA|PE|MS|MT|GA|ID|CO|CT|DC|NC|NB|VA|IN|OR|ON|OK|HI)$/i;
const MONTH = /^(?:January|February|March|April|May|June|July|August|September|October|November|December)$/i;
/** `Southern California` and `Bay Area` are places, whether or not the gazetteer has them. */
const PART_OF = /^(?:(?:north|south)?(?:east|west)(?:ern)?|(?:north|south)(?:ern)?|central|greater|upstate|metro)$/i;
const TRACT = /^(?:Area|Valley|Coast|County|Region|City|Lakes|Islands?)$/;
/** These may stand inside a name: `Isle of Man`. */
const INSIDE_NAME = /^(?:of|the)$/i;

export function isWord(token: Token | undefined): token is Token {
  return token !== undefined && /^[\p{L}\p{N}]/u.test(token.text);
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}(?:['’]\p{L}|\p{Ll})/u.test(text);
}

/** Tells which runs of a sentence's tokens are places. */
export class PlaceReader {
  readonly tokens: Token[];
  private readonly text: string;
  private readonly index: ListingIndex;
  private readonly vocabulary: Vocabulary;
  private readonly readings = new Map<string, PlaceReading>();

  constructor(index: ListingIndex, vocabulary: Vocabulary, text: string) {
    this.index = index;
    this.vocabulary = vocabulary;
    this.text = text;
    this.tokens = [...text.matchAll(TOKEN)].map(({ 0: text, index }) => ({
      text,
      start: index,
      end: index + text.length,
    }));
  }

  word(at: number): string {
    return this.tokens[at]?.text ?? "";
  }

  textOf(start: number, end: number): string {
    return end > start ? this.text.slice(this.tokens[start]?.start, this.tokens[end - 1]?.end) : "";
  }

  /** None unless every part of the text is a known place. */
  resolve(text: string): PlaceReading | undefined {
    const reading = this.readings.getOrInsertComputed(text, () =>
      this.index.places.resolve(text, this.index.listingsIn),
    );
    return reading.unknown.length === 0 && reading.names.length > 0 ? reading : undefined;
  }

  /** Where the list of places that opens at a token ends; at that token when there is none. */
  listEnd(start: number, cue: Cue, mayBeUnknown: boolean): number {
    let end =
      (cue === "none" ? undefined : this.speltOutEnd(start)) ??
      this.addressEnd(start) ??
      this.nameEnd(start, cue) ??
      (mayBeUnknown ? this.unknownEnd(start, cue) : start);
    for (let names = 1; end > start && names < MOST_NAMES; names++) {
      const qualified = this.qualifierEnd(start, end);
      if (qualified) {
        end = qualified;
        continue;
      }
      const afterComma = end + Number(this.word(end) === ",");
      const isJoined = /^(?:or|and|&|\/)$/i.test(this.word(afterComma)) && isWord(this.tokens[afterComma + 1]);
      let next = afterComma + Number(isJoined);
      if (next === end) break;
      if (isJoined) for (const word of ["in", "the"]) next += Number(this.word(next) === word);
      const further =
        this.addressEnd(next) ??
        this.nameEnd(next, isJoined && cue !== "none" ? "likely" : "none") ??
        (this.isState(next) && /^[A-Z]+$/.test(this.word(next)) && this.closes(next + 1) ? next + 1 : undefined) ??
        (isJoined && cue !== "none" ? this.unknownEnd(next, "likely") : next);
      if (further === next) break;
      end = further;
    }
    return end;
  }

  /** Whether a clause ends before a token. */
  closes(at: number): boolean {
    return !isWord(this.tokens[at]) || /^(?:with|that|who|which|and|or|having)$/i.test(this.word(at));
  }

  /** The end of the words from a token on that could be one name. */
  private runEnd(start: number): number {
    let end = start;
    for (; end < start + LONGEST_NAME && isWord(this.tokens[end]); end++) {
      const word = this.word(end);
      const isPlain = word === word.toLowerCase() || !(this.isState(end) || SHORT_NAMES.test(word));
      if (isPlain && isFunctionWord(word.toLowerCase()) && !(end > start && INSIDE_NAME.test(word))) break;
      if (/^\d/.test(word) && !POSTAL_CODE.test(word)) break;
    }
    return end;
  }

  private isState(at: number): boolean {
    return this.word(at).length === 2 && findNorthAmericanRegion(this.word(at)) !== undefined;
  }

  /** A place as a suggestion writes it, whatever its words: `Lane Cove, New South Wales, Australia`. */
  private speltOutEnd(start: number): number | undefined {
    let end = start;
    while (end < start + 3 * LONGEST_NAME && /^[\p{L},()‘-]/u.test(this.word(end))) {
      if (/^(?:with|that|who|or|and|for)$/.test(this.word(end))) break;
      end++;
    }
    const text = this.textOf(start, end).replace(/,$/, "");
    const country = /, ([^,]{4,})$/.exec(text)?.[1];
    return country && countryCode(country) && this.resolve(text)?.names.length === 1 ? end : undefined;
  }

  /** A town with its state is a place whatever else its name means: `Mobile, AL`, `reading pa 19601`. */
  private addressEnd(start: number): number | undefined {
    for (let at = start + 1; at <= Math.min(this.runEnd(start), start + 3); at++) {
      const state = at + Number(this.word(at) === ",");
      const end = state + 1 + Number(POSTAL_CODE.test(this.word(state + 1)));
      const isState = this.isState(state) || (state > at && findNorthAmericanRegion(this.word(state)));
      const isLinkWord = /^(?:in|or|on|me)$/.test(this.word(state)) && (state === at || isWord(this.tokens[end]));
      if (!isState || isLinkWord || !(this.closes(end) || /^[A-Z]/.test(this.word(state)))) continue;
      if (this.resolve(this.textOf(start, end))?.names.length === 1) return end;
    }
    return undefined;
  }

  /** The end of an area around the place so far, or of a note on its kind: `Salta, Argentina`, `Georgia (country)`. */
  private qualifierEnd(start: number, end: number): number | undefined {
    if (/^\(\w+\)$/.test(this.word(end))) return end + 1;
    if (this.word(end) !== "," || end - start > 2 * LONGEST_NAME || !isCapitalised(this.word(end + 1)))
      return undefined;
    const further = this.runEnd(end + 1);
    return further > end + 1 && this.resolve(this.textOf(start, further))?.names.length === 1 ? further : undefined;
  }

  private nameEnd(start: number, cue: Cue): number | undefined {
    for (let end = this.runEnd(start); end > start; end--) if (this.isPlace(start, end, cue)) return end;
    return undefined;
  }

  private isPlace(start: number, end: number, cue: Cue): boolean {
    const { vocabulary } = this;
    const text = this.textOf(start, end);
    const last = this.word(end - 1);
    if (POSTAL_CODE.test(text)) return cue === "sure" || (cue === "likely" && this.resolve(text) !== undefined);
    if (SHORT_NAMES.test(text.replaceAll(".", ""))) return true;
    // Most short words are the code of some country or region: `can`, `PE`, `tin`.
    if (text.replace(/[. ]/g, "").length <= 3 && !isCapitalised(text)) {
      const isUpper = /^[A-Z]+$/.test(text);
      const isPlausible =
        cue === "likely" ? !/^PE$/i.test(text) : cue === "sure" || (isUpper && !ALSO_ABBREVIATIONS.test(text));
      return end === start + 1 && this.isState(start) && isPlausible && (cue !== "none" || this.closes(end));
    }
    if (INSIDE_NAME.test(last) || MONTH.test(text)) return false;
    const isKnown = vocabulary.isKnownAsPlace(text);
    const isEveryday = vocabulary.isEveryday(text);
    const isCountry = text.length > 3 && countryCode(text) !== undefined;
    // Asking the gazetteer about what it does not know is slow, for it looks for near spellings.
    const endsInGoods = end > start + 1 && /^\p{Ll}/u.test(last) && vocabulary.isEveryday(last);
    if (endsInGoods && !isKnown && !isCountry && (cue === "none" || isCapitalised(text))) return false;
    const isMarked = cue === "none" ? isCapitalised(text) && (isCountry || end > start + 1) : isCapitalised(text);
    if (isEveryday && !isMarked && cue !== "sure" && !(isCountry && cue === "likely")) return false;
    if (cue === "none" && !isKnown && !isCountry && !this.opensName(text)) return false;
    const reading = this.resolve(text);
    if (!reading) return false;
    const isDoubtful = cue === "none" || (isEveryday && cue === "likely");
    const isWide = !reading.centre && end > start + 1;
    return !isDoubtful || isKnown || isCountry || isWide || this.hasListings(reading);
  }

  private opensName(text: string): boolean {
    return this.index.places.complete(text, this.index.listingsIn, 1).length > 0;
  }

  /** In this place or a namesake. */
  private hasListings(reading: PlaceReading): boolean {
    const isListed = (each: PlaceReading | undefined): boolean => each?.places.some(this.index.listingsIn) ?? false;
    return isListed(reading) || reading.alternatives.some(({ location }) => isListed(this.resolve(location)));
  }

  /** The end of the capitalised words from a token on, unless they describe goods: `in Stainless Steel`. */
  private unknownEnd(start: number, cue: Cue): number {
    const partEnd = PART_OF.test(this.word(start)) ? this.nameEnd(start + 1, "likely") : undefined;
    if (partEnd) return partEnd;
    const most = this.runEnd(start);
    let end = start;
    while (end < most && isCapitalised(this.word(end))) end++;
    // `suppliers in chicgo` can be nothing else, capital or not.
    if (end === start && cue === "sure" && most === start + 1 && !this.vocabulary.isEveryday(this.word(start))) end++;
    const text = this.textOf(start, end);
    const isTract = end > start + 1 && TRACT.test(this.word(end - 1));
    return !isTract && (MONTH.test(text) || this.vocabulary.isTradeWording(text)) ? start : end;
  }
}
