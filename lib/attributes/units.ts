import { convert, type Unit as LibraryUnit } from "convert";

export interface Unit {
  /** Measures compare only within one: "mass", "length", "pallets", "USD per mass". */
  dimension: string;
  symbol: string;
  /** In the base unit, a figure is `figure * factor + offset`. */
  factor: number;
  offset?: number;
  /** Figures are rounded when they pass between these units and metric ones. */
  isCustomary?: boolean;
  /** How far off the factor may be, as a share: a "ton" may be short, long or metric. */
  doubt?: number;
}

type Row = [spellings: string, unit: Unit];

function measured(dimension: string, base: LibraryUnit, rows: [string, LibraryUnit, string, Partial<Unit>?][]): Row[] {
  return rows.map(([symbol, name, spellings, more]) => {
    // The library's types want the kind of measure to be known when compiling.
    const inBase = (figure: number): number => convert(figure, name as "m").to(base as "m");
    return [spellings, { dimension, symbol, factor: inBase(1) - inBase(0), offset: inBase(0), ...more }];
  });
}

function scaled(dimension: string, rows: [symbol: string, factor: number, spellings: string][]): Row[] {
  return rows.map(([symbol, factor, spellings]) => [spellings, { dimension, symbol, factor }]);
}

const US = { isCustomary: true };
const METER = "met(?:er|re)s?";
const LITER = "lit(?:er|re)s?";
const DEGREES = String.raw`(?:[°º˚] ?|deg(?:rees?|\.)? ?)`;

export const PIECES: Unit = { dimension: "count", symbol: "pieces", factor: 1 };
/** Of a figure that stands alone, as in `size 32`. */
export const NO_UNIT: Unit = { dimension: "number", symbol: "", factor: 1 };
export const DAYS: Unit = { dimension: "time", symbol: "days", factor: 1 };
/** Days since 1970. */
export const DATE: Unit = { dimension: "date", symbol: "", factor: 1 };

/** The first spelling that fits is taken, so `fl oz` and `m3` stand before `oz` and `m`. */
const ROWS: Row[] = [
  ...scaled("share", [
    ["%", 1, "(?:wt ?)?%|per ?cent|pct"],
    ["ppm", 1e-4, "ppm|mg/kg"],
    ["ppb", 1e-7, "ppb"],
  ]),
  ...measured("pressure", "Pa", [
    ["psi", "psi", "psi[ga]?|lbs?/in[2²]|pounds per square inch", US],
    ["bar", "bar", "barg?"],
    ["mbar", "mbar", "mbar|millibars?"],
    ["Pa", "Pa", "pa|pascals?"],
    ["kPa", "kPa", "kpa"],
    ["MPa", "MPa", "mpa"],
    ["atm", "atm", "atm|atmospheres?", US],
    ["torr", "torr", "torr|mm ?hg", US],
  ]),
  ...scaled("mass per area", [["g/m²", 1, "gsm|g/m[2²]"]]),
  ...measured("volume", "L", [
    ["fl oz", "fl oz", String.raw`fl(?:uid|\.)?[ -]?(?:oz|ounces?)|fz`, US],
    ["mL", "mL", `mls?|milli${LITER}|cc|cm[3³]`],
    ["cL", "cL", "cl"],
    ["m³", "m3", String.raw`m[3³]|cbm|cu(?:bic|\.)? ?(?:${METER}|m)`],
    ["cu ft", "cubic feet", String.raw`ft[3³]|cu(?:bic|\.)? ?(?:feet|foot|ft)`, US],
    ["cu yd", "cubic yard", String.raw`cu(?:bic|\.)? ?(?:yards?|yds?)`, US],
    ["L", "L", `${LITER}|ltrs?|lt|l(?!/[cs](?![a-z]))`],
    ["gal", "gal", "(?:us )?gal(?:lon)?s?|gl", US],
    ["qt", "qt", "quarts?|qts?", US],
    ["pt", "pt", "pints?", US],
  ]),
  ...measured("area", "m2", [
    ["m²", "m2", String.raw`m[2²]|sq(?:uare|\.)? ?(?:${METER}|m)`],
    ["mm²", "mm2", String.raw`mm[2²]|sq\.? ?mm`],
    ["sq ft", "square feet", String.raw`ft[2²]|sq(?:uare|\.)? ?(?:feet|foot|ft)`, US],
  ]),
  ...measured("mass", "kg", [
    ["kg", "kg", "kgs?|kilo(?:gram(?:me)?)?s?"],
    ["mg", "mg", "mg|milligrams?"],
    ["g", "g", "gram(?:me)?s?|gms?|gr|g"],
    ["t", "tonne", "metric ton(?:ne)?s?|tonnes?|m/?ts?|t(?!-)"],
    ["short tons", "short ton", "(?:short|us) tons?", US],
    ["long tons", "long ton", "long tons?", US],
    ["ton", "tonne", "tons?", { doubt: 0.11 }],
    ["lb", "lb", "lbs?|pounds?", US],
    ["oz", "oz", "ozs?|ounces?", US],
  ]),
  ...measured("length", "m", [
    ["mm", "mm", `mm|milli${METER}`],
    ["cm", "cm", `cms?|centi${METER}`],
    ["µm", "µm", `[µμu]m|microns?|micro${METER}`],
    ["nm", "nm", `nano${METER}`],
    ["m", "m", `${METER}|mtrs?|m`],
    ["in", "in", `inch(?:es)?|in|["”″]|''`, US],
    ["ft", "ft", "feet|foot|ft|['’′]", US],
    ["yd", "yd", "yards?|yds?", US],
  ]),
  ...scaled("mil", [["mil", 1, "mils?"]]),
  ...scaled("gauge", [["gauge", 1, "gauge|ga|awg"]]),
  ...scaled("mesh", [["mesh", 1, "mesh"]]),
  ...measured("temperature", "C", [
    ["°F", "F", `${DEGREES}?(?:fahrenheit|f)|℉`, US],
    ["°C", "C", `${DEGREES}?(?:celsius|centigrade|c)|℃`],
    ["K", "K", "kelvin"],
  ]),
  ...measured("power", "W", [
    ["kW", "kW", "kwp?|kilowatts?"],
    ["MW", "MW", "mwp?|megawatts?"],
    ["W", "W", "watts?|wp|w(?!/[a-z ])"],
    ["hp", "hp", "b?hp|horse ?power", US],
  ]),
  ...scaled("apparent power", [
    ["VA", 1, "va"],
    ["kVA", 1e3, "kva"],
    ["MVA", 1e6, "mva"],
  ]),
  ...scaled("heat flow", [["BTU/h", 1, "btu(?:/hr?|h|s)?"]]),
  ...scaled("voltage", [
    ["kV", 1e3, "kv|kilovolts?"],
    ["mV", 1e-3, "mv|millivolts?"],
    ["V", 1, "v(?:olts?)?(?: ?[ad]c)?"],
  ]),
  ...scaled("time", [["working days", 7 / 5, "(?:working|business|banking|work) ?days?"]]),
  ...measured("time", "d", [
    ["hours", "h", "hours?|hrs?|h"],
    ["days", "d", "(?:calendar )?days?"],
    ["weeks", "week", "weeks?|wks?"],
    ["months", "month", "months?|mos?"],
    ["years", "year", "years?|yrs?"],
  ]),
  ["pieces?|pcs?|units?|each|ea|items?", PIECES],
  ...scaled("count", [["dozen", 12, "dozens?|doz"]]),
  ...scaled("containers", [
    ["containers", 1, `(?:x ?)?(?:[24]0 ?(?:ft|'|foot)? ?)?(?:fcls?|(?:full |hc |hq )?container(?: ?load)?s?)`],
  ]),
  ...["pair", "set", "pallet", "truckload", "case", "carton", "roll", "sheet", "bag", "drum", "bottle", "bale"].flatMap(
    (thing) => scaled(`${thing}s`, [[`${thing}s`, 1, `${thing}s?`]]),
  ),
  ...scaled("boxes", [["boxes", 1, "box(?:es)?"]]),
];

const UNIT = new RegExp(
  `(?:${ROWS.map(([spellings]) => `(${spellings})`).join("|")})(?:(?![a-zà-ÿ])|(?=x ?\\d))`,
  "iy",
);

/** The unit that starts at an offset. */
export function unitAt(text: string, at: number): { unit: Unit; written: string } | undefined {
  UNIT.lastIndex = at;
  const match = UNIT.exec(text);
  const unit = match && ROWS[match.indexOf(match[0], 1) - 1]?.[1];
  if (!match || !unit) return undefined;
  const written = match[0];
  // The one unit whose case matters.
  return { unit: written === "mW" ? { ...unit, symbol: "mW", factor: 1e-3 } : unit, written };
}

/** `USD` and `kg` make `USD/kg`. */
export function perUnit(unit: Unit, per: Unit, count = 1): Unit {
  return {
    dimension: `${unit.dimension} per ${per.dimension}`,
    symbol: `${unit.symbol} per ${count === 1 ? per.symbol.replace(/(?<=x)es$|s$/, "") : `${count} ${per.symbol}`}`,
    factor: unit.factor / per.factor / count,
    isCustomary: per.isCustomary ?? unit.isCustomary,
    doubt: per.doubt ?? unit.doubt,
  };
}
