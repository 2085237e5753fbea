import { type Area, distinct, standsAlone } from "./area";
import { LocationParser, type Mention, type PlaceNames } from "./location-parser";
import { nearSpellings } from "./near-spellings";
import { isSeparator, keyOfWords } from "./place-key";

/** Longer unknown text is no misspelt place, and is not worth the time. */
const MOST_WORDS = 12;
const MOST_SPELLINGS = 8;
const MOST_TOWNS = 3;

/** Where a slip may be: in a part between commas, in that part without its last word (`Daytn Ohio`), or in that word. */
function suspectSpans(words: readonly string[]): [start: number, end: number][] {
  const ends = [...words.keys()].filter((at) => isSeparator(words[at])).concat(words.length);
  return ends.flatMap((end, index): [number, number][] => {
    const start = (ends[index - 1] ?? -1) + 1;
    const whole: [number, number] = [start, end];
    return end - start > 1 ? [whole, [start, end - 1], [end - 1, end]] : [whole];
  });
}

function respelt(words: readonly string[], names: PlaceNames, spellings: Iterable<string>): Area[][] {
  return suspectSpans(words).flatMap(([start, end]) => {
    const key = keyOfWords(words.slice(start, end));
    if (names.named(key).some(standsAlone)) return [];
    return nearSpellings(key, spellings)
      .slice(0, MOST_SPELLINGS)
      .map((spelling) => new LocationParser(words.toSpliced(start, end - start, spelling), names).mentions())
      .filter((mentions) => mentions.every(({ readings }) => readings.length > 0))
      .map(likeliest);
  });
}

/** The Ohio of `northeast Ohio`. A short word that is not the last is more likely a word than a code. */
function namedInside(words: readonly string[], names: PlaceNames): Area[][] {
  const parser = new LocationParser(words, names);
  const found: Area[][] = [];
  for (let at = 0; at < words.length;) {
    const { end, readings } = parser.placeAt(at);
    const isName = end === words.length || keyOfWords(words.slice(at, end)).length > 3;
    const [area] = readings;
    if (isName && area && (area.isMajor || area.members.length > 0)) found.push([area]);
    at = end;
  }
  return found;
}

export function likeliest(mentions: readonly Mention[]): Area[] {
  return distinct(mentions.flatMap(({ readings }) => readings.slice(0, 1)));
}

/** What the words of an unknown place may have meant: each suggestion is one area or a union of several. */
export function suggestAreas(words: readonly string[], names: PlaceNames, spellings: Iterable<string>): Area[][] {
  if (words.length > MOST_WORDS) return [];
  const towns = names.named(keyOfWords(words)).slice(0, MOST_TOWNS);
  return [...towns.map((town) => [town]), ...respelt(words, names, spellings), ...namedInside(words, names)];
}
