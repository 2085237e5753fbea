import { placeName } from "./address";
import type { Point } from "./distance";
import { locationText } from "./location-text";
import type { Place } from "./place";
import type { City } from "./world";

export type AreaKind = "group" | "country" | "region" | "city" | "zipCode" | "circle";

/** Something that a location text can name. */
export interface Area {
  kind: AreaKind;
  place: Place;
  /** A group, a country, or a US or Canadian region: its name outranks any town's, whatever their listings. */
  isMajor: boolean;
  /** The regions and the country around it, innermost first. */
  within: Area[];
  /** The numbers of the places inside it. */
  members: number[];
  /** For a group, ZIP code or circle, which `place` does not describe. */
  title?: { name: string; text: string };
  /** Of a group. */
  parts?: Area[];
  city?: City;
  centre?: Point;
  radiusKm?: number;
  /** What was assumed in reading it. */
  note?: string;
}

export type ListingsIn = (placeNumber: number) => number;

/** In choosing between namesakes, this many inhabitants count as one listing. Paris is then not the one in Texas. */
const PEOPLE_PER_LISTING = 50_000;

export function areaName(area: Area): string {
  return area.title?.name ?? placeName(area.place);
}

/** A location text that is read back as this area. */
export function areaText(area: Area): string {
  return area.title?.text ?? locationText(area.place);
}

/** A small town with no listing counts only with its region or country: there is an Atlantis in Florida. */
export function standsAlone({ kind, members, city }: Area): boolean {
  return kind !== "city" || members.length > 0 || city?.isProminent === true;
}

/** How likely a buyer is to mean this area. */
export function weightOf({ members, city }: Area, listingsIn: ListingsIn): number {
  return members.reduce((sum, number) => sum + listingsIn(number), (city?.population ?? 0) / PEOPLE_PER_LISTING);
}

/** The first of the areas that share an identity. */
export function distinct(areas: Area[], identity: (area: Area) => unknown = areaText): Area[] {
  const seen = new Set<unknown>();
  return areas.filter((area) => seen.size < seen.add(identity(area)).size);
}
