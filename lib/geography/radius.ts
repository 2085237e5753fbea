import { type Area, areaName, areaText, distinct } from "./area";
import { isWithin, KM_PER_MILE, type Point } from "./distance";

/** A phrase such as `within 100 miles of` or `near`, and where it stands in the text. */
export interface Radius {
  start: number;
  end: number;
  km: number;
  /** "100 miles". */
  label: string;
  isDefault: boolean;
}

const DEFAULT_MILES = 50;
/** `near New York` means the city, but `near Ontario` does not mean the one in California. */
const OUTRANKS_ITS_REGION = 500_000;

/** The `48201 MI` of an address is no distance. */
const DISTANCE = String.raw`(?!\d{5}\s*mi\b)(?<amount>\d{1,2},\d{3}|\d{1,5}(?:[.,]\d{1,2})?)[\s-]*(?<unit>miles?|mi|kms?|kilomet(?:er|re)s?)\b\.?`;
const BEFORE = String.raw`(?:(?:with)?in\s+(?:an?\s+)?|an?\s+|up\s+to\s+|less\s+than\s+|under\s+)?(?:radius\s+(?:of\s+)?)?`;
const AFTER = String.raw`(?:\s+radius)?(?:\s+(?:of|from|a?round|near)\b)?`;
const NEAR = String.raw`(?:near(?:by|\s+to)?|around|close\s+to|(?:in\s+the\s+)?vicinity\s+of)\b`;
const RADIUS = new RegExp(String.raw`(?<![\p{L}\p{N}.])(?:${BEFORE}${DISTANCE}${AFTER}|${NEAR})`, "giu");

export function findRadii(text: string): Radius[] {
  return [...text.matchAll(RADIUS)].map(({ 0: phrase, index: start, groups }) => {
    const written = groups?.amount?.replace(/,(?=\d{3})/, "").replace(",", ".");
    const amount = Number(written ?? DEFAULT_MILES);
    const isMetric = /^k/i.test(groups?.unit ?? "");
    return {
      start,
      end: start + phrase.length,
      km: isMetric ? amount : amount * KM_PER_MILE,
      label: `${amount} ${isMetric ? "km" : amount === 1 ? "mile" : "miles"}`,
      isDefault: written === undefined,
    };
  });
}

/** The circle around a city or ZIP code. Any other area stays as it is, with a note that says so. */
export function encircle(area: Area, radius: Radius, points: readonly (Point | undefined)[]): Area {
  const { centre } = area;
  if (!centre) {
    const note = `A distance is measured from a city or ZIP code on the map, so only ${areaName(area)} itself is searched.`;
    return { ...area, note };
  }
  const members: number[] = [];
  for (let number = 0; number < points.length; number++) {
    const point = points[number];
    if (point && isWithin(radius.km, centre, point)) members.push(number);
  }
  const lead = `within ${radius.label} of`;
  return {
    ...area,
    kind: "circle",
    members,
    radiusKm: radius.km,
    title: { name: `${lead} ${areaName(area)}`, text: `${lead} ${areaText(area)}` },
    note: radius.isDefault ? `No distance was given, so ${radius.label} is assumed.` : undefined,
  };
}

/** The readings of a name that follows a radius, where a large city comes before the region or country of its name. */
export function centresFirst(readings: Area[]): Area[] {
  const [first] = readings;
  const isRival = ({ city, place }: Area): boolean =>
    (city?.population ?? 0) >= OUTRANKS_ITS_REGION && place.country === first?.place.country;
  return first?.centre ? readings : distinct([...readings.filter(isRival), ...readings], (area) => area);
}
