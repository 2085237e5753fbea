import { type Area, areaName, areaText, distinct, type ListingsIn, weightOf } from "./area";
import type { Atlas } from "./atlas";
import type { Point } from "./distance";
import { LocationParser, type Mention, type PlaceNames } from "./location-parser";
import { type PlaceToken, placeKey, placeTokens } from "./place-key";
import { centresFirst, encircle, findRadii, type Radius } from "./radius";
import { likeliest, suggestAreas } from "./suggestions";

/** What a location text was taken to mean. All the lists are empty for a blank text. */
export interface PlaceReading {
  /** The places meant, in words. */
  names: string[];
  /** The numbers of all the gazetteer's places inside them, ascending. */
  places: number[];
  /** Other readings, or near spellings of an unknown place. Each `location` stands in for the whole text. */
  alternatives: { label: string; location: string }[];
  /** The parts of the text that name no known place. */
  unknown: string[];
  /** What distances are measured from: set for a lone city, ZIP code or radius. */
  centre?: Point;
  radiusKm?: number;
  /** Sentences for the buyer on what was assumed. */
  notes: string[];
}

const MOST_ALTERNATIVES = 6;
/** Room for a list of all fifty states. A longer text is reported as unknown, not parsed at length. */
const MOST_TOKENS = 200;
/** Each circle measures the distance to every place. */
const MOST_CIRCLES = 20;
/** Not Maine. */
const NEAR_ME = /\b(near|around|to|of|from) me\W*$/i;

export function readLocation(text: string, atlas: Atlas, listingsIn: ListingsIn): PlaceReading {
  const names = placeNames(atlas, listingsIn);
  const unread = { names: [], places: [], alternatives: [], unknown: [text.trim()], notes: [] };
  const typed = placeTokens(text);
  if (typed.length > MOST_TOKENS) return unread;
  const radii = findRadii(text).filter((radius) => !isInName(radius, typed, names));
  if (radii.length > 0 && NEAR_ME.test(text)) return { ...unread, notes: ["Name your city or ZIP code."] };
  const tokens = placeTokens(radii.reduce(blankOut, text));
  if (tokens.length === 0) return unread;
  const words = tokens.map((token) => token.word);

  // `Indiana, Pennsylvania` is a town, but `Ohio, Indiana, Pennsylvania` is three states.
  const parsed = new LocationParser(words, names).mentions();
  const list = words.includes(",") && !words.includes(";") && radii.length === 0 ? majorList(words, names) : [];
  const chosen = parsed.length > 1 && likeliest(list).length > 2 ? list : parsed;
  const radiusOf = radiiOf(chosen, tokens, radii);
  if (radiusOf.filter(Boolean).length > MOST_CIRCLES)
    return { ...unread, notes: [`Give at most ${MOST_CIRCLES} centres.`] };
  const widen = (areas: Area[], radius: Radius | undefined): Area[] =>
    radius ? areas.slice(0, MOST_ALTERNATIVES + 1).map((area) => encircle(area, radius, atlas.areas.points)) : areas;
  const mentions = chosen.map((mention, at) => {
    const radius = radiusOf[at];
    return radius ? { ...mention, readings: widen(centresFirst(mention.readings), radius) } : mention;
  });

  const meant = likeliest(mentions);
  const unknown = mentions.filter(({ readings }) => readings.length === 0);
  const [misspelt] = unknown;
  const suggested = misspelt
    ? suggestAreas(words.slice(misspelt.start, misspelt.end), names, atlas.spellings())
        .slice(0, MOST_ALTERNATIVES)
        .map((areas) => [...meant, ...widen(areas, radiusOf[mentions.indexOf(misspelt)])])
    : [];
  const others = [
    ...suggested,
    ...otherReadings(mentions),
    ...(list.length > mentions.length ? [likeliest(list)] : []),
  ];
  const lone = meant.length === 1 ? meant[0] : undefined;
  return {
    names: meant.map(areaName),
    places: placesIn(meant, atlas.areas.points.length),
    alternatives: describe(others.slice(0, MOST_ALTERNATIVES), meant),
    unknown: unknown.map(({ start, end }) => text.slice(tokens[start]?.start, tokens[end - 1]?.end)),
    centre: lone?.centre,
    radiusKm: lone?.radiusKm,
    notes: [...new Set(meant.flatMap(({ note }) => note ?? []))],
  };
}

/** The parser asks for the same keys many times. */
function placeNames(atlas: Atlas, listingsIn: ListingsIn): PlaceNames {
  const known = new Map<string, Area[]>();
  return {
    longestKey: atlas.areas.longestKey,
    named(key): Area[] {
      return known.getOrInsertComputed(key, () => atlas.named(key));
    },
    rank: (readings, key) => rank(readings, key, listingsIn),
  };
}

/** `Near East` and `100 Mile House` are places. */
function isInName(radius: Radius, tokens: PlaceToken[], names: PlaceNames): boolean {
  const words = tokens.map(({ word }) => word);
  const first = tokens.findIndex(({ start }) => start >= radius.start);
  const { end, readings } = new LocationParser(words, names).placeAt(first);
  return (
    readings.some(({ members, isMajor }) => isMajor || members.length > 0) && (tokens[end - 1]?.end ?? 0) > radius.end
  );
}

/** Keeps the positions of the other words. */
function blankOut(text: string, { start, end }: Radius): string {
  return text.slice(0, start) + " ".repeat(end - start) + text.slice(end);
}

/**
 * The radius of each mention: one that follows it (`Chicago within 20 miles`), one that leads it, or that of the
 * city before it (`near Chicago or Detroit`). A semicolon starts afresh.
 */
function radiiOf(mentions: Mention[], tokens: PlaceToken[], radii: Radius[]): (Radius | undefined)[] {
  const left = new Set(radii);
  let carried: Radius | undefined;
  return mentions.map(({ start, end, readings }, at) => {
    const reach = at === mentions.length - 1 ? Infinity : (tokens[end]?.start ?? Infinity);
    const own = [...left].filter((radius) => radius.start < reach);
    for (const radius of own) left.delete(radius);
    const between = tokens.slice(mentions[at - 1]?.end ?? 0, start);
    if (between.some(({ word }) => word === ";")) carried = undefined;
    const radius = own.find(({ isDefault }) => !isDefault) ?? own[0];
    carried = radius ?? carried;
    return radius ?? (readings.length === 0 || readings[0]?.centre ? carried : undefined);
  });
}

function placesIn(areas: Area[], size: number): number[] {
  const inside = new Uint8Array(size);
  for (const { members } of areas) for (const number of members) inside[number] = 1;
  const places: number[] = [];
  for (let number = 0; number < size; number++) if (inside[number]) places.push(number);
  return places;
}

/** The area that `areaText` writes this way comes first, so that a link always leads back to its own place. */
function rank(readings: Area[], key: string, listingsIn: ListingsIn): Area[] {
  if (readings.length < 2) return readings;
  const isSpeltOut = /[,(]/.test(key);
  const ranked = readings
    .map((area) => {
      const isListed = area.members.some((number) => listingsIn(number) > 0);
      const isReal = area.isMajor || area.members.length > 0 || area.kind === "city";
      const exact = Number(isSpeltOut && isReal && placeKey(areaText(area)) === key);
      return { area, exact, major: Number(area.isMajor), isListed, weight: weightOf(area, listingsIn) };
    })
    .sort((a, b) => b.exact - a.exact || b.major - a.major || b.weight - a.weight)
    .filter(({ area, isListed }, index) => index === 0 || area.isMajor || isListed || area.city?.isProminent)
    .map(({ area }) => area);
  return distinct(distinct(ranked, (area) => area.city?.number ?? area));
}

/** The text as a list of countries and North American regions, if it can be read as nothing else but those. */
function majorList(words: string[], names: PlaceNames): Mention[] {
  const named = (key: string): Area[] => names.named(key).filter((area) => area.isMajor);
  const mentions = new LocationParser(words, { ...names, named }).mentions();
  return mentions.every(({ readings }) => readings.length > 0) ? mentions : [];
}

function otherReadings(mentions: Mention[]): Area[][] {
  return mentions
    .flatMap((mention) => mention.readings.slice(1).map((area) => ({ mention, area })))
    .slice(0, MOST_ALTERNATIVES)
    .map(({ mention, area }) =>
      likeliest(mentions.map((each) => (each === mention ? { ...each, readings: [area] } : each))),
    );
}

function describe(unions: Area[][], meant: Area[]): PlaceReading["alternatives"] {
  const texts = (areas: Area[]): string[] => [...new Set(areas.map(areaText))];
  const labels = new Map(unions.map(texts).map((parts) => [parts.join("; "), parts.join(" or ")]));
  labels.delete(texts(meant).join("; "));
  return [...labels].map(([location, label]) => ({ label, location }));
}
