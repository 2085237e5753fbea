import { countryCode, countryName } from "@/lib/geography/countries";
import { findNorthAmericanRegion } from "@/lib/geography/regions";
import type { Finding, Term } from "../attribute";
import { ahead, behind, spanOf, Vocabulary, words } from "../patterns";
import { type Rule, rule, termFinding } from "./rule";

const NATIONALITIES =
  new Vocabulary(`US=american; CA=canadian; MX=mexican; BR=brazilian; AR=argentin(?:e|ian); CL=chilean; CO=colombian;
  PE=peruvian; GB=british; IE=irish; FR=french; DE=german; IT=italian; ES=spanish; PT=portuguese; NL=dutch; BE=belgian; CH=swiss;
  SE=swedish; NO=norwegian; PL=polish; GR=greek; TR=turkish; UA=ukrainian; RU=russian; EG=egyptian; ET=ethiopian; KE=kenyan; NG=nigerian;
  IN=indian; PK=pakistani; CN=chinese; JP=japanese; KR=korean; TW=taiwanese; TH=thai; VN=vietnamese; ID=indonesian; MY=malaysian; AU=australian`);

const WORD = "(?:u\\.s\\.(?:a\\.?)?|u\\.k\\.|[a-zà-ÿ]{2,20})";
const someWords = ahead(`(the )?(${WORD}(?: ${WORD}){0,2})`);
const NOT_PLACES =
  /^(?:or|and|in|on|by|at|for|with|only|price[sd]?|port|basis|terms?|available|payment|delivery|moq|min|usd|eur|cif|fob|cfr|exw|ddp|dap|net|incoterms|within|under|from|to|lc|tt)$/i;

export interface NamedPlace {
  /** A country's code in `term` with any state in `detail`, or else the name in lower case. */
  value: Omit<Term, "kind">;
  label: string;
  isKnown: boolean;
  end: number;
}

function known(name: string): Pick<NamedPlace, "value" | "label"> | undefined {
  if (name.length <= 3 && name !== name.toUpperCase() && !/^(?:usa?|uk|uae)$/.test(name)) return undefined;
  const region = name.length > 3 ? findNorthAmericanRegion(name) : undefined;
  if (region) return { value: { term: region.country, detail: region.code }, label: region.name };
  const nationality = NATIONALITIES.termOf(name);
  const country = countryCode(name) ?? (/^[A-Z]{2}$/.test(nationality) ? nationality : undefined);
  return country ? { value: { term: country }, label: countryName(country) } : undefined;
}

/** The country or state that starts at an offset, or else the capitalised words there. */
export function placeAt(text: string, at: number, isCertain = false): NamedPlace | undefined {
  const match = someWords(text, at);
  const all = match?.[2]?.split(" ") ?? [];
  const stop = all.findIndex((word) => NOT_PLACES.test(word));
  const parts = stop < 0 ? all : all.slice(0, stop);
  const from = at + (match?.[1]?.length ?? 0);
  for (let count = parts.length; count > 0; count--) {
    const name = parts.slice(0, count).join(" ");
    const place = known(name);
    if (place) return { ...place, isKnown: true, end: from + name.length };
  }
  const lower = parts.findIndex((word) => !/^[A-ZÀ-Þ]/.test(word));
  const label = parts.slice(0, lower < 0 ? 3 : Math.max(lower, Number(isCertain))).join(" ");
  return label ? { value: { term: label.toLowerCase() }, label, isKnown: false, end: from + label.length } : undefined;
}

const alternative = ahead(" ?/ ?| or | and ");
const negation = behind("\\b(?:not|no|non)[ -]");

function places(name: "origin" | "destination", text: string, start: number, first: NamedPlace): Finding[] {
  const denial = negation(text, start)?.[1] ?? "";
  const finding = (from: number, { value, label, end }: NamedPlace): Finding =>
    termFinding(name, { start: from, end }, { ...value, isNegated: denial !== "" }, denial ? `not ${label}` : label);
  const joint = alternative(text, first.end)?.[0];
  const second = joint ? placeAt(text, first.end + joint.length) : undefined;
  const others = joint && second?.isKnown ? [finding(first.end + joint.length, second)] : [];
  return [finding(start - denial.length, first), ...others];
}

const MADE =
  "made|built|spun|woven|manufactured|produced|grown|sourced|imported|mined|harvested|(?:hand)?crafted|handmade|milled|assembled|caught";

export const origins: Rule = rule(
  words(
    `(?:(?:country of )?(origin)(?: of goods)?(?: ?[:=-]| is)?|(?:${MADE}) (in|from)|(product|produce) of|(?<!(?:ships?|shipped|shipping) )from)(?= )`,
  ),
  (match, text, side) => {
    const isBare = /^from$/i.test(match[0]);
    // To a buyer, `from Ohio` is where the supplier is.
    if (isBare && side === "need" && !negation(text, match.index)) return undefined;
    const place = placeAt(text, spanOf(match).end + 1, match[0].includes(":"));
    const isPlace = place?.isKnown || match[1] || (match[2]?.toLowerCase() === "in" && /[a-z]/.test(match[0]));
    return place && isPlace ? places("origin", text, match.index, place) : undefined;
  },
);

const wordsBefore = behind(`(?<![a-z])(?:(${WORD}) )?(${WORD})[ -]`);

/** `Brazilian origin`, `US-made`. */
export const originsAfter: Rule = rule(words("origin|made|grown"), (match, text) => {
  const [, whole = "", first, last = ""] = wordsBefore(text, match.index) ?? [];
  const pair = first ? known(`${first} ${last}`) : undefined;
  const place = pair ?? (last === "EU" ? { value: { term: "eu" }, label: last } : last ? known(last) : undefined);
  const start = match.index - (pair ? whole.length : last.length + 1);
  return place && places("origin", text, start, { ...place, isKnown: true, end: spanOf(match).end });
});

export const destinations: Rule = rule(
  words(
    "(?:(?:port of )?(destination|discharge port|port of discharge|place of delivery)(?: port)?(?: ?[:=-]| is)?|" +
      "(?:deliver(?:y|ed|s)?|ship(?:s|ped|ping|ment)?|(?:for )?export(?:ed|s)?) to:?|(?:destined|bound) for)(?= )",
  ),
  (match, text, side) => {
    const place = placeAt(text, spanOf(match).end + 1, match[0].includes(":") || (side === "need" && !match[1]));
    return place && !/^(?:your?|our|my|site|door)$/.test(place.value.term)
      ? places("destination", text, match.index, place)
      : undefined;
  },
);
