import type { Gazetteer } from "@/lib/geography/gazetteer";
import { locationText } from "@/lib/geography/location-text";
import type { Place } from "@/lib/geography/place";
import { IntList } from "@/lib/matching/words/int-list";

/** What a buyer would narrow a search to: the state or province in North America, the country elsewhere. */
export function areaOf({ region, country }: Place): Partial<Place> | undefined {
  if (country === "US" || country === "CA") return region ? { region, country } : undefined;
  return country ? { country } : undefined;
}

export function cityOf({ city, region, country }: Place): Partial<Place> | undefined {
  return city ? { city, region, country } : undefined;
}

export const NO_GROUP = -1;

/** The gazetteer's places, each a point such as a postal code, gathered into cities or areas on first use. */
export class PlaceGroups {
  /** By group. */
  readonly places: Partial<Place>[] = [];
  private readonly gazetteer: Gazetteer;
  private readonly enclose: typeof areaOf;
  private readonly groups = new IntList();
  private readonly keys: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly readings = new Map<number, { location: string; places: number[] }>();
  private readonly rankings = new WeakMap<Int32Array, number[]>();

  constructor(gazetteer: Gazetteer, enclose: typeof areaOf) {
    this.gazetteer = gazetteer;
    this.enclose = enclose;
  }

  /** By place number, its group. */
  byPlace(): Int32Array {
    const { gazetteer, groups, numbers } = this;
    while (groups.length < gazetteer.size) {
      const place = this.enclose(gazetteer.place(groups.length));
      const key = `${place?.country} ${place?.region} ${place?.city}`.toLowerCase();
      if (place && !numbers.has(key)) {
        numbers.set(key, this.places.push(place) - 1);
        this.keys.push(key);
      }
      groups.push(numbers.get(key) ?? NO_GROUP);
    }
    return groups.view();
  }

  /** The text that names a group, and the places that a search for that text takes in. */
  readBack(group: number, listingsIn: (place: number) => number): { location: string; places: number[] } {
    let reading = this.readings.get(group);
    if (!reading) {
      const location = locationText(this.places[group] ?? {});
      reading = { location, places: this.gazetteer.resolve(location, listingsIn).places };
      this.readings.set(group, reading);
    }
    return reading;
  }

  /** What a text means depends on where the listings are, so any change to them voids what was read back. */
  forgetReadings(): void {
    if (this.readings.size > 0) this.readings.clear();
  }

  /** From counts by place, which must not change: the groups that have any, the fullest first, equal ones by name. */
  ranked(counts: Int32Array): readonly number[] {
    return this.rankings.getOrInsertComputed(counts, () => this.rank(counts));
  }

  /** From counts by place number to counts by group. */
  sums(counts: Int32Array): Int32Array {
    const groups = this.byPlace();
    const sums = new Int32Array(this.places.length);
    for (let place = 0; place < counts.length; place++) {
      if (counts[place] === 0) continue;
      const group = groups[place] ?? NO_GROUP;
      if (group !== NO_GROUP) sums[group] = (sums[group] ?? 0) + (counts[place] ?? 0);
    }
    return sums;
  }

  private rank(counts: Int32Array): number[] {
    const [{ keys }, sums] = [this, this.sums(counts)];
    const found: number[] = [];
    for (let group = 0; group < sums.length; group++) if (sums[group]) found.push(group);
    return found.sort((a, b) => (sums[b] ?? 0) - (sums[a] ?? 0) || ((keys[a] ?? "") < (keys[b] ?? "") ? -1 : 1));
  }
}
