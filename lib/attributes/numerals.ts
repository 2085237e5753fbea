import type { Span } from "./attribute";
import { CURRENCY_AFTER, CURRENCY_BEFORE, currencyUnit } from "./money";
import { type Figure, NUMBER, readFigure } from "./numbers";
import { ahead } from "./patterns";
import { type Unit, unitAt } from "./units";

/** One number with its sign and its unit or currency. */
export interface Numeral extends Span {
  figure: Figure;
  isNegative: boolean;
  unit?: Unit;
  /** As likely a name as a measure, unless the words around it say so: `3M`, `5G`, `2T`, `18C`. */
  isDoubtful: boolean;
}

export const NUMERAL = `(?:(${CURRENCY_BEFORE}) ?)?((?<![a-z\\d])[-−–+]|minus |plus (?=\\d{1,3} ?°?[cf]\\b))?(${NUMBER})`;

const numeral = ahead(NUMERAL);
const currency = ahead(` ?(${CURRENCY_AFTER})(?![a-z]| ?\\d)`);
const scale = ahead(" ?(?:(k|thousand)|(million|mn)|m)(?![a-z\\d])");
const preposition = ahead(
  "[ -](?:stock|an?|the|one|bulk|total|each|all|our|your|size|store|\\d{1,4}(?![\\d/.]| ?(?:x|ft|deg|psi|lb)))(?![a-z])",
);
const moreDigits = ahead("-?\\d");

export function numeralAt(text: string, start: number): Numeral | undefined {
  const match = numeral(text, start);
  if (!match) return undefined;
  const [whole, mark, sign, digits = ""] = match;
  let end = start + whole.length;
  const scaled = scale(text, end);
  const isScaled = scaled && (mark || scaled[1] || scaled[2]);
  if (isScaled) end += scaled[0].length;
  const named = currency(text, end);
  const written = (mark === "$" ? named?.[1] : undefined) ?? mark ?? named?.[1];
  const money = written ? currencyUnit(written) : undefined;
  const figure = readFigure(digits, money?.symbol === "EUR");
  if (isScaled) figure.value *= scaled[1] ? 1e3 : 1e6;
  const read = { start, figure, isNegative: /^[-−–m]/i.test(sign ?? ""), isDoubtful: false };
  if (money) return { ...read, end: end + (named?.[0].length ?? 0), unit: money };

  const gap = /^(?:\+ ?|[ -])?/.exec(text.slice(end, end + 2))?.[0] ?? "";
  const found = unitAt(text, end + gap.length);
  const unitEnd = end + gap.length + (found?.written.length ?? 0);
  if (!found || !isUnit(found.written, digits, text, unitEnd)) return { ...read, end };
  const isDoubtful =
    /^(?:3m|[2-6]G|\d+[MT]|\d+ ?[cfCFhH]|\d+ [Gt])$/.test(digits + gap + found.written) ||
    (/^[a-z]/i.test(digits) && found.unit.dimension !== "mass");
  return { ...read, end: unitEnd, unit: found.unit, isDoubtful: isDoubtful && !read.isNegative };
}

/** Tells units from what is spelt like them: `2 in 1`, `500 in stock`, `10W-40`, `12 bar stools`. */
function isUnit(written: string, digits: string, text: string, end: number): boolean {
  if (/^in$/i.test(written)) {
    if (/[/.]/.test(digits)) return true;
    const isBeforeName = written === "in" && /^ [A-Z][a-z]+(?:[.,;]|$)/.test(text.slice(end, end + 16));
    return digits.length < 4 && !isBeforeName && !preposition(text, end);
  }
  if (/^w$/i.test(written)) return !moreDigits(text, end) || /^-\d+ ?k?w/i.test(text.slice(end, end + 9));
  if (written === "CL" && digits.length > 3) return false;
  if (/^bar$/i.test(written)) return !/^ (?:stool|soap|pack|box|count)/i.test(text.slice(end, end + 7));
  return !/^\d/.test(text.slice(end, end + 1));
}
