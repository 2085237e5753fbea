/** Texts end to end: text `n` runs from `starts[n]` to `starts[n + 1]`. */
export interface Texts {
  joined: string;
  starts: Int32Array;
}

/** In ten-thousandths of a degree, about 11 m. */
export interface Points {
  latitude: Int32Array;
  longitude: Int32Array;
}

/** The world's places as the build compiles them: flat columns, which `v8.deserialize` loads in a few milliseconds. */
export interface PlaceTables {
  /** The most populous first; a city's position is its number. */
  cities: Points & {
    names: Texts;
    /** Positions in `areas`. */
    area: Uint16Array;
    population: Int32Array;
    /** 1 for a city that is understood without its region or country. */
    isProminent: Uint8Array;
  };
  /** `US-OH`, or `SG` where the region is not known. */
  areas: string[];
  /** One entry a name of a city, in order of key and then of city. */
  names: { keys: Texts; city: Int32Array; isAlias: Uint8Array };
  /** In order of code. */
  zipCodes: Points & { codes: Texts; city: Int32Array };
  /** The keys of the prominent cities' own names. */
  prominentKeys: string[];
  groups: Group[];
}

/** A world region, trade bloc or named region. */
export interface Group {
  /** The first is the one shown. */
  names: string[];
  /** ISO 3166 codes of countries (`CA`) and regions (`US-ME`). */
  parts: string[];
}

export const UNITS_PER_DEGREE = 10_000;

export function textAt({ joined, starts }: Texts, position: number): string {
  return joined.slice(starts[position], starts[position + 1]);
}

/** The position of the first of some sorted texts that does not come before `text`. */
export function firstFrom(texts: Texts, text: string): number {
  let [low, high] = [0, texts.starts.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (textAt(texts, middle) < text) low = middle + 1;
    else high = middle;
  }
  return low;
}
