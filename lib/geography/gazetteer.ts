import { placeName } from "./address";
import { type Area, Areas } from "./areas";
import type { Point } from "./distance";
import { LocationParser, type Mention, type PlaceNames } from "./location-parser";
import { locationText } from "./location-text";
import type { Place } from "./place";
import { placeKey, placeTokens } from "./place-key";
import { likeliest, suggestAreas } from "./suggestions";

export { locationText };

/** What a location text was taken to mean. All four lists are empty for a blank text. */
export interface PlaceReading {
  /** The places meant, in words. */
  names: string[];
  /** The numbers of all the gazetteer's places inside them, ascending. */
  places: number[];
  /** Other readings, or near spellings of an unknown place. Each `location` stands in for the whole text. */
  alternatives: { label: string; location: string }[];
  /** The parts of the text that name no known place. */
  unknown: string[];
  /** What distances are measured from: set for a lone city, postal code or radius. */
  centre?: Point;
  radiusKm?: number;
  /** Sentences for the buyer on what was assumed. */
  notes: string[];
}

const MOST_ALTERNATIVES = 6;
/** Room for a list of all fifty states. A longer text is reported as unknown, not parsed at length. */
const MOST_TOKENS = 200;

/** The distinct places of the listings, and the reader of location texts about them. */
export class Gazetteer {
  private readonly areas = new Areas();
  private readonly asWritten = new Map<string, number>();

  get size(): number {
    return this.areas.places.length;
  }

  /** The number of a place, counted from 0. The ways of writing one place share a number. */
  add(place: Place & { latitude?: number | null; longitude?: number | null }): number {
    const written = `${place.country}\0${place.region ?? ""}\0${place.city ?? ""}`;
    let number = this.asWritten.get(written);
    if (number === undefined) {
      number = this.areas.intern(place);
      this.asWritten.set(written, number);
    }
    return number;
  }

  /** A place as it was first written. */
  place(number: number): Place {
    const place = this.areas.places[number];
    if (!place) throw new RangeError(`The gazetteer has no place ${number}.`);
    return place;
  }

  coordinates(_number: number): Point | undefined {
    return undefined;
  }

  complete(
    _typed: string,
    _listingsIn: (placeNumber: number) => number,
    _limit: number,
  ): { text: string; label: string; detail: string }[] {
    return [];
  }

  /** Reads a location text. Of the places that share a name, the one with most listings is taken. */
  resolve(text: string, listingsIn: (placeNumber: number) => number): PlaceReading {
    const tokens = placeTokens(text);
    if (tokens.length === 0 || tokens.length > MOST_TOKENS)
      return { names: [], places: [], alternatives: [], notes: [], unknown: text.trim() ? [text.trim()] : [] };
    const words = tokens.map((token) => token.word);
    const names: PlaceNames = {
      longestKey: this.areas.longestKey,
      named: (key) => this.areas.named(key),
      rank: (readings, key) => rank(readings, key, listingsIn),
    };

    // `Indiana, Pennsylvania` is a town, but `Ohio, Indiana, Pennsylvania` is three states.
    const parsed = new LocationParser(words, names).mentions();
    const list = words.includes(",") && !words.includes(";") ? majorList(words, names) : [];
    const mentions = parsed.length > 1 && likeliest(list).length > 2 ? list : parsed;
    const meant = likeliest(mentions);
    const unknown = mentions.filter(({ readings }) => readings.length === 0);

    const [misspelt] = unknown;
    const suggested = misspelt
      ? suggestAreas(words.slice(misspelt.start, misspelt.end), names, this.areas.spellings)
      : [];
    const others = [
      ...suggested.map((areas) => [...meant, ...areas]),
      ...otherReadings(mentions),
      ...(list.length > mentions.length ? [likeliest(list)] : []),
    ];
    return {
      names: meant.map((area) => placeName(area.place)),
      places: this.placesIn(meant),
      notes: [],
      alternatives: describe(others.slice(0, MOST_ALTERNATIVES), meant),
      unknown: unknown.map(({ start, end }) => text.slice(tokens[start]?.start, tokens[end - 1]?.end)),
    };
  }

  private placesIn(areas: Area[]): number[] {
    if (areas.length < 2) return areas[0]?.members.slice() ?? [];
    const inside = new Uint8Array(this.size);
    for (const { members } of areas) for (const number of members) inside[number] = 1;
    const places: number[] = [];
    for (let number = 0; number < inside.length; number++) if (inside[number]) places.push(number);
    return places;
  }
}

/** The area that `locationText` writes this way comes first, so that a link always leads back to its own place. */
function rank(readings: Area[], key: string, listingsIn: (placeNumber: number) => number): Area[] {
  if (readings.length < 2) return readings;
  const isSpeltOut = /[,(]/.test(key);
  return readings
    .map((area) => ({
      area,
      exact: Number(
        isSpeltOut && (area.isMajor || area.members.length > 0) && placeKey(locationText(area.place)) === key,
      ),
      major: Number(area.isMajor),
      listings: area.members.reduce((sum, number) => sum + listingsIn(number), 0),
    }))
    .sort((a, b) => b.exact - a.exact || b.major - a.major || b.listings - a.listings)
    .filter(({ major, listings }, index) => index === 0 || major || listings > 0)
    .map(({ area }) => area);
}

/** The text as a list of countries and North American regions, if it can be read as nothing else but those. */
function majorList(words: string[], names: PlaceNames): Mention[] {
  const named = (key: string): Area[] => names.named(key).filter((area) => area.isMajor);
  const mentions = new LocationParser(words, { ...names, named }).mentions();
  return mentions.every(({ readings }) => readings.length > 0) ? mentions : [];
}

function otherReadings(mentions: Mention[]): Area[][] {
  return mentions
    .filter(({ readings }) => readings.length > 1)
    .slice(0, MOST_ALTERNATIVES)
    .flatMap((mention) =>
      mention.readings
        .slice(1)
        .map((area) => likeliest(mentions.map((each) => (each === mention ? { ...each, readings: [area] } : each)))),
    );
}

function describe(unions: Area[][], meant: Area[]): PlaceReading["alternatives"] {
  const texts = (areas: Area[]): string[] => [...new Set(areas)].map((area) => locationText(area.place));
  const labels = new Map(unions.map(texts).map((parts) => [parts.join("; "), parts.join(" or ")]));
  labels.delete(texts(meant).join("; "));
  return [...labels].map(([location, label]) => ({ label, location }));
}
