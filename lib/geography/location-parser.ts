import { type Area, type AreaKind, standsAlone } from "./area";
import { isSeparator, keyOfWords } from "./place-key";

/** A run of words that names one place. */
export interface Mention {
  start: number;
  end: number;
  /** What it can mean, the likeliest first. None when the place is unknown. */
  readings: Area[];
}

/** What the parser needs to know of the world. */
export interface PlaceNames {
  longestKey: number;
  named(key: string): Area[];
  /** Orders the readings of the words with this key. */
  rank(readings: Area[], key: string): Area[];
}

interface Match {
  end: number;
  area: Area;
  isQualified: boolean;
}

const LEAD_INS = new Set(
  "in from the based located anywhere only either state province city of zip postal code".split(" "),
);
const CONJUNCTIONS = new Set(["or", "and"]);
const KIND_WORDS = new Map<string | undefined, AreaKind>([
  ["(country)", "country"],
  ["country", "country"],
  ["(region)", "region"],
  ["region", "region"],
  ["state", "region"],
  ["province", "region"],
  ["(city)", "city"],
  ["city", "city"],
]);

/** `Portland, ME 04101` is that ZIP code. */
function isZipCodeOf(zipCode: Area, area: Area): boolean {
  if (zipCode.kind !== "zipCode" || area.kind === "zipCode") return false;
  const outer = area.kind === "city" ? area.within[0] : area;
  return zipCode.within.some((each) => each === outer);
}

/** `Portland, New England` is a city, but `Ohio, Midwest` is a list. */
function isGroupAround(group: Area, area: Area): boolean {
  return area.kind === "city" && group.parts?.some((part) => area.within.includes(part)) === true;
}

/**
 * Splits a location text into places. A place is a name followed by the names of areas around it, and the longest
 * one wins. That settles `Portland OR` against `Portland or Salem`, `Savannah, Georgia` against `Ohio, Georgia`, and
 * `Trinidad and Tobago` against `Ohio and Michigan`.
 */
export class LocationParser {
  constructor(
    private readonly words: readonly string[],
    private readonly names: PlaceNames,
  ) {}

  mentions(): Mention[] {
    const mentions: Mention[] = [];
    for (let at = 0; at < this.words.length;) {
      const mention = this.mentionAt(at);
      mentions.push(mention);
      at = mention.end + (isSeparator(this.words[mention.end]) ? 1 : 0);
      if (this.isConjunction(at)) at += 1;
    }
    return mentions;
  }

  /** The longest place that starts at a word, whatever follows it. */
  placeAt(start: number): Mention {
    return this.longest(start, this.matchesAt(start));
  }

  private mentionAt(from: number): Mention {
    let start = from;
    let matches = this.wholeMatchesAt(start);
    while (matches.length === 0 && this.isLeadIn(start)) matches = this.wholeMatchesAt(++start);
    const mention = this.longest(start, matches);
    if (mention.readings.length === 0) while (!this.endsPlace(mention.end)) mention.end += 1;
    if (this.words[mention.end] !== "," || this.isConjunction(mention.end + 1)) return mention;

    // In `Portland, Texas` and `Atlantis, Ohio` the state is an address, not a second place to search.
    const [area] = mention.readings;
    if (area?.isMajor || matches.some(({ end, isQualified }) => isQualified && end === mention.end)) return mention;
    const next = this.longest(mention.end + 1, this.wholeMatchesAt(mention.end + 1));
    const [nextArea] = next.readings;
    const isPeer = area?.kind === "region" && nextArea?.place.country === area.place.country;
    if (isPeer || nextArea?.kind === "city" || nextArea?.kind === "zipCode") return mention;
    while (!this.endsPlace(next.end)) next.end += 1;
    return { start, end: next.end, readings: [] };
  }

  private longest(start: number, matches: Match[]): Mention {
    const end = Math.max(start + 1, ...matches.map((match) => match.end));
    const whole = matches.filter((match) => match.end === end);
    // `South America` is not the South, in America.
    const group = whole.find(({ area, isQualified }) => area.kind === "group" && !isQualified);
    const kept = whole.filter((match) => !group || match === group || match.area.kind !== "group");
    const readings = new Set(kept.map((match) => match.area));
    return { start, end, readings: this.names.rank([...readings], keyOfWords(this.words.slice(start, end))) };
  }

  private wholeMatchesAt(start: number): Match[] {
    return this.matchesAt(start).filter(({ end }) => this.endsPlace(end));
  }

  private matchesAt(start: number): Match[] {
    // `in USA` is not Indiana.
    const matches = this.namesAt(start).filter(({ end }) => end > start + 1 || !this.isLeadIn(start));
    const following = new Map<number, Match[]>();
    const narrowed = matches.map((match) => ({ match, within: match.area.within }));
    for (const { match, within } of narrowed) {
      const qualifiers = following.getOrInsertComputed(match.end, () => this.qualifiersAt(match.end));
      const codeAt = match.end + (this.words[match.end] === "," ? 1 : 0);
      within.forEach((outer, index) => {
        const ends = qualifiers.filter(({ area }) => area === outer).map(({ end }) => end);
        if (outer.place.region?.toLowerCase() === this.words[codeAt] && outer.place.region) ends.push(codeAt + 1);
        for (const end of new Set(ends)) {
          narrowed.push({ match: { end, area: match.area, isQualified: true }, within: within.slice(index + 1) });
        }
      });
      for (const { area, end } of qualifiers) {
        if (isZipCodeOf(area, match.area)) narrowed.push({ match: { end, area, isQualified: true }, within });
        if (isGroupAround(area, match.area)) narrowed.push({ match: { ...match, end, isQualified: true }, within: [] });
      }
    }
    return narrowed
      .filter(({ match }, index) => index >= matches.length || standsAlone(match.area))
      .map(({ match }) => match);
  }

  private qualifiersAt(at: number): Match[] {
    const isLink = (word: string | undefined): boolean => word === "," || word === "in" || word === "the";
    const matches = this.namesAt(at);
    for (let next = at; next < at + 2 && isLink(this.words[next]);) matches.push(...this.namesAt(++next));
    return matches;
  }

  private namesAt(start: number): Match[] {
    const matches: Match[] = [];
    for (let end = start + 1; end <= this.words.length; end++) {
      const key = keyOfWords(this.words.slice(start, end));
      if (key.length > this.names.longestKey) break;
      for (const area of this.names.named(key)) {
        matches.push({ end, area, isQualified: false });
        if (KIND_WORDS.get(this.words[end]) !== area.kind) continue;
        // `Carson City` is not the city of Carson.
        const isOtherName = this.words[end] === "city" && this.names.named(`${key}city`).length > 0;
        if (!isOtherName) matches.push({ end: end + 1, area, isQualified: true });
      }
    }
    return matches;
  }

  private endsPlace(at: number): boolean {
    return at >= this.words.length || isSeparator(this.words[at]) || this.isConjunction(at);
  }

  /** The `OR` of `WA, OR, CA`, of `WA, OR or CA` and of `Salem OR` joins nothing: it is Oregon. */
  private isConjunction(at: number): boolean {
    const [word = "", next = ",", afterNext = ","] = this.words.slice(at, at + 3);
    if (!CONJUNCTIONS.has(word) || isSeparator(next)) return false;
    return !CONJUNCTIONS.has(next) || isSeparator(afterNext) || CONJUNCTIONS.has(afterNext);
  }

  private isLeadIn(at: number): boolean {
    return LEAD_INS.has(this.words[at] ?? "") && !this.endsPlace(at + 1);
  }
}
