import type { Measure } from "./attribute";
import { bounded, MS_A_DAY } from "./measures";
import { DATE, DAYS } from "./units";

export type Verdict = "met" | "failed" | "unknown";

/**
 * How an offered figure answers a required one.
 * - `floor`, `ceiling`: the offer guarantees a level, and more, or less, is better (purity; price).
 * - `choice`: the offer lists what can be had, and any of it that suits will do (size).
 * - `cover`: the offer must span all that is required (temperature).
 * - `rating`: the offer bears anything up to its figure (pressure).
 */
export type Reading = "floor" | "ceiling" | "choice" | "cover" | "rating";

/** 50 lb is 23 kg and an inch 25 mm, but no rounding makes 1 kg of 3 lb. */
const MOST_ROUNDING = 0.025;
const LEAST_ROUNDING = 0.005;
/** Mains of 110, 115 and 120 V, or of 220, 230 and 240 V, are one supply. */
const MAINS_TOLERANCE = 0.1;

export function compareMeasures(required: Measure, offered: Measure, reading: Reading): Verdict {
  const [need, offer] =
    required.unit.dimension === offered.unit.dimension
      ? [required, offered]
      : [fromToday(required), fromToday(offered)];
  if (need.unit.dimension !== offer.unit.dimension) return "unknown";
  const size = Math.abs(Number.isFinite(need.max) ? need.max : need.min);
  const slack = size * 1e-9 + roundingBetween(need, offer, size, reading);
  const verdict = compareWithin(need, offer, reading, slack);
  const doubt = need.unit.doubt === offer.unit.doubt ? 0 : (need.unit.doubt ?? offer.unit.doubt ?? 0);
  return verdict === "failed" && compareWithin(need, offer, reading, slack + size * doubt) !== "failed"
    ? "unknown"
    : verdict;
}

function fromToday(measure: Measure): Measure {
  if (measure.unit.dimension !== DATE.dimension) return measure;
  const today = Math.floor(Date.now() / MS_A_DAY);
  return { ...measure, unit: DAYS, min: measure.min - today, max: measure.max - today };
}

function roundingBetween(need: Measure, offer: Measure, size: number, reading: Reading): number {
  const { dimension } = need.unit;
  if (dimension === "voltage") return size >= 100 && size <= 600 && need.min === need.max ? size * MAINS_TOLERANCE : 0;
  // A month is four weeks, or 31 days.
  if (dimension === "time") return need.unit.symbol === "months" || offer.unit.symbol === "months" ? size / 30 : 0;
  if (need.unit.isCustomary === offer.unit.isCustomary || (reading === "ceiling" && dimension.startsWith("money")))
    return 0;
  if (dimension === "temperature") return 0.5;
  return Math.min(Math.max(need.rounding, offer.rounding, size * LEAST_ROUNDING), size * MOST_ROUNDING);
}

function compareWithin(need: Measure, offer: Measure, reading: Reading, slack: number): Verdict {
  const isFigure = need.min === need.max;
  if (reading === "rating") {
    if (!Number.isFinite(need.min)) return offer.min <= need.max + slack ? "met" : "unknown";
    return offer.max + slack >= (Number.isFinite(need.max) ? need.max : need.min) ? "met" : "failed";
  }
  const isLevel = reading === "floor" || reading === "ceiling";
  const wanted = isLevel && isFigure ? bounded(need, reading === "floor" ? "at least" : "at most") : need;
  const [low, high] = [wanted.min - slack, wanted.max + slack];
  if (offer.max < low || offer.min > high) return "failed";
  const isOnBound = offer.min === offer.max && (offer.min === wanted.min || offer.min === wanted.max);
  if (wanted.isStrict && isOnBound) return "unknown";
  if (reading === "choice") return "met";
  if (reading === "cover") {
    const ends = [need.min, need.max].filter(Number.isFinite);
    if (offer.min === offer.max && ends.length === 1) return "met";
    return ends.every((end) => end >= offer.min - slack && end <= offer.max + slack) ? "met" : "failed";
  }
  if (offer.min >= low && offer.max <= high) return "met";
  // `98% min` is the grade that is sold, and so falls short of 99.5%, although one batch may reach it.
  if (reading === "floor" && offer.max === Number.POSITIVE_INFINITY) return offer.min < low ? "failed" : "met";
  if (reading === "ceiling" && offer.min === Number.NEGATIVE_INFINITY && offer.unit.dimension === "share") {
    return offer.max > high ? "failed" : "unknown";
  }
  return "unknown";
}
