import { cityName, placeName, regionName } from "./address";
import { type Area, areaName, areaText, distinct, type ListingsIn, weightOf } from "./area";
import { type Atlas, largeAreas } from "./atlas";
import { keyOfWords, placeKey, placeTokens } from "./place-key";
import { findRadii } from "./radius";
import { citiesBeginning, zipCodesBeginning } from "./world";

export interface PlaceCompletion {
  /** Stands in for all that was typed. */
  text: string;
  /** "Dayton". */
  label: string;
  /** "Ohio, United States". */
  detail: string;
}

/** No name with its region and country has more. */
const MOST_WORDS = 10;
/** A country or state with no listing ranks with a city of a million. */
const MAJOR_WEIGHT = 20;
const JOINT = /[;/|]\s*|\s(?:or|and)\s+/gi;

export function completePlace(typed: string, atlas: Atlas, listingsIn: ListingsIn, limit: number): PlaceCompletion[] {
  const radiusEnd = findRadii(typed).at(-1)?.end ?? 0;
  const joint = [...typed.matchAll(JOINT)].at(-1);
  const starts = [0, radiusEnd, joint ? joint.index + joint[0].length : 0, typed.lastIndexOf(",") + 1];
  // The longest ending that leads somewhere: `Trinidad and To` is one name, and `Ohio and To` is two.
  for (const start of new Set(starts.sort((a, b) => a - b))) {
    const needsCentre = start > 0 && start === radiusEnd;
    const areas = candidates(typed.slice(start), atlas, limit).filter((area) => area.centre || !needsCentre);
    if (areas.length === 0) continue;
    const head = start > 0 ? `${typed.slice(0, start).trim()} ` : "";
    const exact = needsCentre ? [] : wholeNames(typed.slice(start), atlas);
    const best = [...likeliestFirst(exact, listingsIn, limit), ...likeliestFirst(areas, listingsIn, limit)];
    return distinct(best)
      .slice(0, limit)
      .map((area) => ({ text: head + areaText(area), ...describe(area) }));
  }
  return [];
}

/** `eu` and `OH` come before the names that they begin, but `ch` is no call for Switzerland. */
function wholeNames(typed: string, atlas: Atlas): Area[] {
  const key = placeKey(typed);
  const isWhole = key.length > 3 || typed === typed.toUpperCase();
  return atlas.largeNamed(key).filter(({ kind, isMajor }) => kind === "group" || (isMajor && isWhole));
}

function candidates(typed: string, atlas: Atlas, limit: number): Area[] {
  const words = placeTokens(typed).map(({ word }) => word);
  if (words.length === 0 || words.length > MOST_WORDS) return [];
  const prefix = keyOfWords(words);
  if (/^\d+$/.test(prefix)) return zipCodesBeginning(prefix.slice(0, 5), limit).map((code) => atlas.zipCode(code));
  // `St` may be the start of Stuttgart, or all of Saint.
  const prefixes = new Set([prefix, words.join(""), keyOfWords([...words, ""])]);
  return [...[...prefixes].flatMap((each) => beginning(each, atlas, limit)), ...narrowed(words, atlas)];
}

function beginning(prefix: string, atlas: Atlas, limit: number): Area[] {
  const areas: Area[] = [];
  // A code is offered only when it is whole: `ch` does not lead to Switzerland through CHE.
  for (const key of largeAreas()) {
    if (key.startsWith(prefix) && (key.length > 3 || key === prefix)) areas.push(...atlas.largeNamed(key));
  }
  for (const key of atlas.areas.keysByInitial.get(prefix.charAt(0)) ?? []) {
    if (key.startsWith(prefix)) areas.push(...(atlas.areas.listed.get(key) ?? []));
  }
  // One letter begins tens of thousands of the world's cities, and says too little to choose among them.
  const cities = prefix.length > 1 ? citiesBeginning(prefix, limit) : [];
  return [...areas, ...atlas.largeNamed(prefix), ...cities.flatMap((city) => atlas.city(city))];
}

/** A whole name, and the start of an area around it: `Portland, M`. */
function narrowed(words: string[], atlas: Atlas): Area[] {
  return words.slice(1).flatMap((word, at) => {
    const rest = keyOfWords(words.slice(at + (word === "," ? 2 : 1)));
    const begins = ({ place }: Area): boolean =>
      [place.region ?? place.country, placeName(place)].some((name) => placeKey(name).startsWith(rest));
    return atlas.named(keyOfWords(words.slice(0, at + 1))).filter(({ within }) => within.some(begins));
  });
}

function likeliestFirst(areas: Area[], listingsIn: ListingsIn, limit: number): Area[] {
  const best: { area: Area; weight: number }[] = [];
  for (const area of areas) {
    const listings = weightOf(area, listingsIn);
    // A group's listings are mostly those of one country or state, which should come before it.
    const weight = (area.kind === "group" ? Math.sqrt(listings) : listings) + (area.isMajor ? MAJOR_WEIGHT : 0);
    if (weight <= (best[limit - 1]?.weight ?? -1)) continue;
    if (best.some((other) => identityOf(other.area) === identityOf(area))) continue;
    best.push({ area, weight });
    best.sort((a, b) => b.weight - a.weight).splice(limit);
  }
  return best.map(({ area }) => area);
}

function identityOf(area: Area): unknown {
  return area.city?.number ?? area.title?.text ?? area;
}

function describe(area: Area): Pick<PlaceCompletion, "label" | "detail"> {
  const { kind, place, parts = [] } = area;
  if (kind === "zipCode") return { label: areaText(area), detail: placeName(place) };
  if (kind === "country") return { label: areaName(area), detail: "Country" };
  if (kind === "group") {
    const shown = parts.slice(0, 3).map((part) => describe(part).label);
    const more = parts.length > shown.length ? ` and ${parts.length - shown.length} more` : "";
    return { label: areaName(area), detail: shown.join(", ") + more };
  }
  if (place.city) return { label: cityName(place.city), detail: placeName({ ...place, city: null }) };
  return { label: regionName(place.country, place.region ?? ""), detail: placeName({ country: place.country }) };
}
