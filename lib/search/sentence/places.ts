import type { Attribute } from "@/lib/attributes/attribute";
import { readAttributes } from "@/lib/attributes/read";
import { isFunctionWord } from "@/lib/text/function-words";
import type { ListingIndex } from "../listing-index";
import { type Draft, TAKEN } from "./draft";
import { type Cue, isCapitalised, isWord, PlaceReader } from "./place-reader";
import { namesBusiness } from "./roles";
import type { Vocabulary } from "./vocabulary";

const DISTANCE = String.raw`\d[\d.,]{0,8}[ -]?(?:miles?|mi|km|kilomet(?:er|re)s?)`;
const PREPOSITION = new RegExp(
  String.raw`(?<![\w-])(?:(?<seat>based|located|headquartered|anywhere) )?(?:(?:(?:within|in) (?:an? )?)?(?<distance>${DISTANCE})(?: radius)? (?:of|from|around)|(?<near>near|around|close to)|(?<word>in|from|within|throughout|across))(?: the)? `,
  "gi",
);
/** After these a place is where the goods come from or go to, even if no attribute was read. */
const OF_THE_GOODS = /\b(?:made|grown|produced|manufactured|built|imported|shipped|sourced|delivered) $/i;

/** The location field cannot leave a place out. */
const NEGATION = /\b(?:not|outside|except|excluding)(?: of)? $/i;
const NAMES_A_PLACE = new Set<Attribute["name"]>(["origin", "destination", "shipping terms"]);
const LEGAL_FORM = /\b(?:inc|llc|ltd|corp|corporation|gmbh|plc)\b/i;

/** Finds where the suppliers should be, among words that may as well name goods, companies or requirements. */
class PlaceFinder {
  private readonly draft: Draft;
  private readonly vocabulary: Vocabulary;
  private readonly reader: PlaceReader;
  private readonly text: string;
  private requirements: Attribute[] | undefined;

  constructor(draft: Draft, index: ListingIndex, vocabulary: Vocabulary) {
    this.draft = draft;
    this.vocabulary = vocabulary;
    this.text = draft.open;
    this.reader = new PlaceReader(index, vocabulary, draft.open);
  }

  takeIntroduced(): void {
    const { reader, text } = this;
    const tokenAt = new Map(reader.tokens.map(({ start }, at) => [start, at]));
    let done = 0;
    for (const { 0: lead, index, groups: { seat, distance, near, word = "" } = {} } of text.matchAll(PREPOSITION)) {
      const start = tokenAt.get(index + lead.length);
      const before = text.slice(Math.max(0, index - 24), index);
      if (start === undefined || index < done || NEGATION.test(before) || (!seat && OF_THE_GOODS.test(before)))
        continue;
      const followsBusiness = namesBusiness(/\S+ $/.exec(before)?.[0] ?? "");
      const cue: Cue = seat || distance || followsBusiness || /^near$/i.test(near ?? "") ? "sure" : "likely";
      const mayBeUnknown = !/^(?:from|across)$/i.test(word);
      let end = reader.listEnd(start, cue, mayBeUnknown);
      if (end === start && distance && isWord(reader.tokens[start]) && !isFunctionWord(reader.word(start))) end++;
      if (end === start || (cue !== "sure" && this.isRequirement(start, end))) continue;
      // `packed in Kraft paper`, `near field antennas`.
      if (isWord(reader.tokens[end]) && !reader.closes(end) && this.opensThing(start, end)) continue;
      if (!distance && !followsBusiness && this.vocabulary.isEveryday(reader.textOf(start, end))) {
        if (!reader.closes(end) && !isFunctionWord(reader.word(end))) continue;
      }
      const place = reader.textOf(start, end);
      this.draft.add(
        "location",
        distance ? `within ${distance.replace("-", " ")} of ${place}` : near ? `near ${place}` : place,
      );
      done = reader.tokens[end - 1 + Number(/^(?:area|region)$/i.test(reader.word(end)))]?.end ?? 0;
      this.draft.take(index, done);
    }
  }

  /** A place without a preposition is a clause of its own, or opens or closes the words for the goods. */
  takeBare(): void {
    const { reader } = this;
    const first = reader.tokens.findIndex(isWord);
    for (let start = first; start >= 0 && start < reader.tokens.length; start++) {
      const opensClause = /^[,;(–—-]?$/.test(reader.word(start - 1)) || reader.word(start - 1).startsWith(TAKEN);
      if (!opensClause && ![1, 2, 3, 4].some((ahead) => reader.closes(start + ahead))) continue;
      const end = reader.listEnd(start, "none", false);
      if (end === start) {
        if (start === first && this.takeNationality(start)) return;
        continue;
      }
      const isBased = /^-?based$|^area$/i.test(reader.word(end));
      const isPlace =
        isBased ||
        (reader.closes(end)
          ? this.standsLast(start, end, opensClause)
          : start === first && this.standsFirst(start, end));
      if (isPlace && !this.isRequirement(start, end)) {
        this.draft.add("location", reader.textOf(start, end));
        const isBracketed = reader.word(start - 1) === "(" && reader.word(end) === ")";
        const [from, to] = isBracketed ? [start - 1, end] : [start, end - 1 + Number(isBased)];
        this.draft.take(reader.tokens[from]?.start ?? 0, reader.tokens[to]?.end ?? 0);
        return;
      }
      // The `Ohio` of `to Dayton, Ohio` is no place of its own, but that of `made in Italy, Ohio` is.
      if (reader.resolve(reader.textOf(start, end))?.names.length === 1) start = end - 1;
    }
  }

  /** `German pump makers` are in Germany, but `German sausage` may be made anywhere. */
  private takeNationality(start: number): boolean {
    const { reader, vocabulary } = this;
    for (const end of [start + 2, start + 1]) {
      const adjective = reader.textOf(start, end);
      if (!isWord(reader.tokens[end]) || !this.leadsToBusiness(end)) continue;
      if (vocabulary.isAlsoThing(adjective) && !isCapitalised(adjective)) continue;
      const homes = vocabulary.homesOf(adjective);
      if (adjective.length < 4 || homes.length === 0 || this.opensThing(start, end)) continue;
      const home = homes.map((name) => reader.resolve(name)).find((reading) => reading && !reading.centre)?.names[0];
      if (!home) continue;
      this.draft.add("location", home);
      this.draft.take(reader.tokens[start]?.start ?? 0, reader.tokens[end - 1]?.end ?? 0);
      return true;
    }
    return false;
  }

  private standsFirst(start: number, end: number): boolean {
    const { reader, vocabulary } = this;
    const [place, next] = [reader.textOf(start, end), reader.word(end)];
    if (isFunctionWord(next.toLowerCase()) || this.opensThing(start, end)) return false;
    // `turkey suppliers` sell the bird.
    if (namesBusiness(next) && vocabulary.isAlsoThing(place)) return isCapitalised(place);
    // `Sanderson Farms` is a name, though a small town shares it.
    if (this.leadsToBusiness(end))
      return /^\p{Ll}/u.test(next) || vocabulary.isKnownAsPlace(place) || /^[A-Z]{2,3}$/.test(place);
    // `Texas Instruments` is written as a name, and `Texas pallets` is not.
    if (!/^\p{Ll}/u.test(next) || vocabulary.isAlsoThing(place)) return false;
    // Small towns share their names with makers, as in `Lincoln welders`.
    if (!vocabulary.isKnownAsPlace(place) && end === start + 1 && !/^[A-Z]+$/.test(place)) return false;
    // A town before a mass noun is mostly a kind of it: `Bristol board`, `Hamburg steak`.
    if (reader.closes(end + 1) && !next.endsWith("s") && reader.resolve(place)?.centre) return false;
    const isCaseless = isCapitalised(place) === isCapitalised(next);
    const nameEnds = isCaseless ? [end, end + 1, end + 2] : [end];
    return !nameEnds.some((nameEnd) => this.isBrand(start, nameEnd));
  }

  private standsLast(start: number, end: number, isClause: boolean): boolean {
    const { reader, vocabulary } = this;
    const [place, previous] = [reader.textOf(start, end), reader.word(start - 1)];
    const isAlone = start === 0 && end === reader.tokens.length;
    // `bone china` is a thing, and `pumps china` is not.
    const isMarked = isCapitalised(place) || (!isClause && /[^s]s$/.test(previous) && !vocabulary.isEveryday(place));
    if (vocabulary.isAlsoThing(place) && (!isMarked || (isAlone && vocabulary.isEveryday(place)))) return false;
    if (NEGATION.test(`${previous} `)) return false;
    // `Shiraz, 750 ml`.
    if (start === 0 && vocabulary.isHeading(place) && reader.resolve(place)?.centre) return false;
    // `cement, portland`.
    if (isClause) return isCapitalised(place) || !vocabulary.goTogether(`${place} ${reader.word(start - 2)}`);
    if (namesBusiness(previous)) return true;
    if (!isWord(reader.tokens[start - 1]) || isFunctionWord(previous.toLowerCase())) return false;
    const isName = isCapitalised(previous) && (start > 1 || !vocabulary.isTradeWording(previous));
    return !isName && !vocabulary.goTogether(`${previous} ${place}`) && !this.isBrand(start, end);
  }

  /** A company's whole name, unless it is first of all a place's. */
  private isBrand(start: number, end: number): boolean {
    const text = this.reader.textOf(start, end);
    return !this.vocabulary.isKnownAsPlace(text) && this.vocabulary.isCompanyName(text);
  }

  private opensThing(start: number, end: number): boolean {
    return this.vocabulary.goTogether(this.reader.textOf(start, end + 1));
  }

  private leadsToBusiness(start: number): boolean {
    let end = start;
    while (isWord(this.reader.tokens[end]) && !/^(?:for|from|to|with)$/i.test(this.reader.word(end))) end++;
    return namesBusiness(this.reader.textOf(start, end));
  }

  /** `CIF Rotterdam`, `Italian origin`. */
  private isRequirement(start: number, end: number): boolean {
    this.requirements ??= readAttributes(this.text.replace(/[\uE000\uE001]/g, ";"), "need").attributes.filter(
      ({ name }) => name !== "application" && name !== "commodity",
    );
    const [from = 0, to = 0] = [this.reader.tokens[start]?.start, this.reader.tokens[end - 1]?.end];
    // A color or a material that is only part of the name, as in `Green Bay`, is none.
    return this.requirements.some(({ name, start, end }) =>
      NAMES_A_PLACE.has(name) ? start < to && from < end : start <= from && to <= end,
    );
  }
}

/** Takes the places that have a preposition or, failing those, one that has none. */
export function takePlaces(draft: Draft, index: ListingIndex, vocabulary: Vocabulary): void {
  const finder = new PlaceFinder(draft, index, vocabulary);
  finder.takeIntroduced();
  if (!draft.fields.location && !LEGAL_FORM.test(draft.open)) finder.takeBare();
}
