import type { Measure } from "./attribute";
import type { Bound } from "./bounds";
import type { Figure } from "./numbers";
import { DATE, type Unit } from "./units";

export const MS_A_DAY = 86_400_000;

export function measureOf({ value, rounding }: Figure, unit: Unit): Measure {
  const base = value * unit.factor + (unit.offset ?? 0);
  return { kind: "measure", unit, min: base, max: base, rounding: rounding * unit.factor };
}

export function exactly(value: number, unit: Unit): Measure {
  return measureOf({ value, rounding: 0 }, unit);
}

export function bounded(measure: Measure, bound: Bound | undefined): Measure {
  if (!bound) return measure;
  const isStrict = bound === "over" || bound === "under";
  return bound === "at least" || bound === "over"
    ? { ...measure, max: Number.POSITIVE_INFINITY, isStrict }
    : { ...measure, min: Number.NEGATIVE_INFINITY, isStrict };
}

/** "at least 99.5%", "-40 to 85 °C", "under 900 USD per ton". */
export function measureLabel({ unit, min, max, isStrict }: Measure): string {
  const figure = (base: number): string =>
    unit === DATE
      ? new Date(base * MS_A_DAY).toISOString().slice(0, 10)
      : String(Number(((base - (unit.offset ?? 0)) / unit.factor).toFixed(6)));
  const last = figure(Number.isFinite(max) ? max : min);
  const symbol = last === "1" ? unit.symbol.replace(/(?<=^box)es$|(?<=^[a-z ]{3,})s$/, "") : unit.symbol;
  const tail = `${last}${symbol === "%" ? "" : " "}${symbol}`.trim();
  if (min === max) return tail;
  if (!Number.isFinite(max)) return `${isStrict ? "over" : "at least"} ${tail}`;
  if (!Number.isFinite(min)) return `${isStrict ? "under" : "at most"} ${tail}`;
  return `${figure(min)} to ${tail}`;
}
