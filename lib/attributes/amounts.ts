import type { Measure, Span } from "./attribute";
import { type Bound, boundAfter, boundBefore } from "./bounds";
import { measureOf } from "./measures";
import { isMoney } from "./money";
import { NUMBER } from "./numbers";
import { NUMERAL, type Numeral, numeralAt } from "./numerals";
import { ahead, behind } from "./patterns";
import { NO_UNIT, perUnit, type Unit, unitAt } from "./units";

/** Numerals that belong together, before it is known what they measure. */
export interface Amount extends Span {
  /** One for a figure or a range; several for `120/240 V` or `48 x 40 in`. */
  measures: [Measure, ...Measure[]];
  /** Whether the measures are joined by `x`. */
  isProduct: boolean;
  bound?: Bound;
  isDoubtful: boolean;
}

type Joint = "range" | "times" | "or" | "tolerance";

const START = new RegExp(`(?<![a-z\\d#à-ÿ]|\\d[.,/])${NUMERAL}`, "gi");
const JOINTS: Joint[] = ["tolerance", "range", "times", "or"];
const joint = ahead(
  String.raw`( ?(?:±|\+/-) ?)|( ?(?:[-–—~]|\.{2,3}|…) ?| (?:(?:up )?to|thru|through) )|` +
    String.raw`((?: ?\(?[lwhd]\)?)?\.? ?[x×*] ?| by )|( ?/ ?|,? (?:or|and) |, (?=${NUMBER}[ a-z]{0,4}(?:,| or | and )))`,
);
const opening = behind(String.raw`\b(?:(between)|from|about|around|approx(?:imately|\.)?) |[~≈] ?`);
const per = ahead(String.raw`(?: ?/ ?| per | an? (?=[a-z]{2}))(?:(\d{1,3},?\d{0,3}) ?)?| (?=each|ea\b)`);
const word = ahead("[a-z]{1,12}");
const MOST_NUMERALS = 8;

export function findAmounts(text: string): Amount[] {
  const amounts: Amount[] = [];
  START.lastIndex = 0;
  for (let match = START.exec(text); match; match = START.exec(text)) {
    const first = numeralAt(text, match.index);
    if (!first) continue;
    const amount = amountFrom(text, first, amounts.at(-1)?.end ?? 0);
    amounts.push(amount);
    START.lastIndex = amount.end;
  }
  return amounts;
}

function amountFrom(text: string, first: Numeral, earliest: number): Amount {
  const opened = opening(text, first.start);
  const { numerals, kind } = joined(text, first, opened?.[2] !== undefined);
  const last = numerals.at(-1) ?? first;
  const shared = numerals.findLast(({ unit }) => unit)?.unit ?? NO_UNIT;
  const rate = rateAt(text, last.end, shared);
  const [head = measureOf(first.figure, shared), ...others] = numerals.map((numeral) => {
    const isCount = kind === "times" && shared.dimension !== "length";
    const unit = rate?.unit ?? numeral.unit ?? (isCount ? NO_UNIT : shared);
    const sign = numeral.isNegative && unit.dimension === "temperature" ? -1 : 1;
    return measureOf({ ...numeral.figure, value: sign * numeral.figure.value }, unit);
  });

  const start = Math.max(earliest, first.start - (opened?.[1]?.length ?? 0));
  const end = rate?.end ?? last.end;
  const before = boundBefore(text, start);
  const leading = before && before.start >= earliest ? before : undefined;
  const trailing = leading ? undefined : boundAfter(text, end);
  const isOpenEnded =
    !kind && (/\d\+/.test(text.slice(start, end)) || (isMoney(shared) && /^from/i.test(opened?.[1] ?? "")));
  return {
    start: leading?.start ?? start,
    end: trailing?.end ?? end,
    measures: combined(kind, head, others),
    isProduct: kind === "times",
    bound: leading?.bound ?? trailing?.bound ?? (isOpenEnded ? "at least" : undefined),
    isDoubtful: !kind && first.isDoubtful,
  };
}

function combined(kind: Joint | undefined, head: Measure, others: Measure[]): Amount["measures"] {
  const [other] = others;
  if (other && kind === "range") {
    return [{ ...other, min: Math.min(head.min, other.min), max: Math.max(head.max, other.max) }];
  }
  if (other && kind === "tolerance") {
    const margin = other.max - (other.unit.offset ?? 0);
    return [{ ...head, min: head.min - margin, max: head.max + margin }];
  }
  return [head, ...others];
}

function joined(text: string, first: Numeral, isBetween: boolean): { numerals: Numeral[]; kind?: Joint } {
  const numerals = [first];
  let kind: Joint | undefined;
  let unit = first.unit;
  for (let last = first; numerals.length < MOST_NUMERALS && kind !== "range" && kind !== "tolerance";) {
    const match = joint(text, last.end);
    const next = match && numeralAt(text, last.end + match[0].length);
    if (!match || !next) break;
    const found = isBetween ? "range" : JOINTS[match.indexOf(match[0], 1) - 1];
    if (kind && found !== kind) break;
    if (found !== "times" && unit && next.unit && unit.dimension !== next.unit.dimension) break;
    if (found === "or" && last.unit && !next.unit) break;
    if (found === "range" && !isRange(last, next)) break;
    kind = found;
    unit ??= next.unit;
    last = next;
    numerals.push(next);
  }
  return { numerals, kind };
}

/** `Grade 60 - 12 mm` falls, and `230 V - 50 Hz` ends without the unit. Temperatures are written either way round. */
function isRange(low: Numeral, high: Numeral): boolean {
  if (high.unit?.dimension === "temperature" || (low.unit && high.unit)) return true;
  return low.figure.value < high.figure.value && (!low.unit || isMoney(low.unit));
}

/** `/kg`, `per 1,000 pieces`, `each`. What is no known unit, as in `L/min`, makes a dimension of its own. */
function rateAt(text: string, at: number, unit: Unit): { unit: Unit; end: number } | undefined {
  const match = unit === NO_UNIT ? null : per(text, at);
  if (!match) return undefined;
  const isStated = /\/|per/i.test(match[0]);
  if (!isMoney(unit) && (match[1] || match[0] === " " || match[0] === " / ")) return undefined;
  const from = at + match[0].length;
  const found = unitAt(text, from);
  const written = found?.written ?? (isStated ? word(text, from)?.[0] : undefined);
  if (!written || (!isStated && !isMoney(unit) && found?.unit.dimension !== "time")) return undefined;
  const divisor = found?.unit ?? { dimension: written.toLowerCase(), symbol: written, factor: 1 };
  const count = Number(match[1]?.replace(",", "")) || 1;
  return { unit: perUnit(unit, divisor, count), end: from + written.length };
}
