const SCALES: Record<string, number> = {
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  mm: 1e6,
  mn: 1e6,
  mil: 1e6,
  mio: 1e6,
  million: 1e6,
  b: 1e9,
  bn: 1e9,
  billion: 1e9,
};

/** `1,200`, `1.200`, `1 200`, `1.5M`, `1,5 million`, `1.5E+06`. */
function readNumber(text: string): number | undefined {
  const [, digits, unit] = /^(\d[\d.,'’ ]*?(?:e\+?\d+)?) ?([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  const scale = unit ? SCALES[unit] : 1;
  if (!digits || !scale) return undefined;
  // Neither people nor whole money come in thousandths, so three digits after a mark are thousands, except before a
  // scale, where `1.250M` is a decimal and `1,250M` could be either.
  if (unit && /^\d{1,3},\d{3}$/.test(digits)) return undefined;
  const grouped = /^([1-9]\d{0,2}(?:([.,'’ ])\d{2,3})*[.,'’ ]\d{3})(?:[.,](\d{1,2}))?$/.exec(digits);
  const isDecimal = !grouped || (unit && /^\d+\.\d+$/.test(digits));
  const plain = isDecimal ? digits.replace(",", ".") : `${grouped[1]?.replace(/\D/g, "")}.${grouped[3] ?? 0}`;
  const value = Number(plain) * scale;
  return value <= Number.MAX_SAFE_INTEGER ? Number(value.toFixed(2)) : undefined;
}

export interface Headcount {
  min: number | null;
  max: number | null;
}

const MAX_EMPLOYEES = 10_000_000;

/** Each way to write a headcount, and the range that its one or two numbers stand for. */
const HEADCOUNTS: [RegExp, (a: number, b: number) => Headcount][] = [
  [/^(.+?) ?(?:[-–—]|to) ?(.+)$/, (min, max) => ({ min, max })],
  [/^(.+?) ?(?:\+|or more|and over)$/, (min) => ({ min, max: null })],
  [/^(?:>=|≥|at least)(.+)$/, (min) => ({ min, max: null })],
  [/^(?:>|over|more than)(.+)$/, (bound) => ({ min: bound + 1, max: null })],
  [/^(?:<=|≤|up to)(.+)$/, (max) => ({ min: null, max })],
  [/^(?:<|under|less than|fewer than)(.+)$/, (bound) => ({ min: null, max: bound - 1 })],
  [/^(?:~|about|approx\.?|ca\.?)?(.+)$/, (count) => ({ min: count, max: count })],
];

export function readHeadcount(cell: string): Headcount | undefined {
  const text = cell.toLowerCase().replace(/ ?(employees?|people|staff|ftes?)$/, "");
  for (const [pattern, toRange] of HEADCOUNTS) {
    const counts = (pattern.exec(text)?.slice(1) ?? []).map((part) => readNumber(part) ?? Number.NaN);
    const [a, b = 0] = counts;
    if (a === undefined || !counts.every((count) => Number.isInteger(count) && count <= MAX_EMPLOYEES)) continue;
    const range = toRange(a, b);
    return (range.min ?? 0) <= (range.max ?? Number.POSITIVE_INFINITY) ? range : undefined;
  }
  return undefined;
}

export interface Money {
  /** Whole units. */
  amount: number;
  /** ISO 4217, or `$` for a dollar of no stated country. */
  currency: string | null;
}

const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));
const CURRENCY_SIGNS: Record<string, string> = {
  $: "$",
  US$: "USD",
  C$: "CAD",
  CA$: "CAD",
  A$: "AUD",
  AU$: "AUD",
  "€": "EUR",
  "£": "GBP",
  "₹": "INR",
};

export function readCurrency(text: string): string | undefined {
  const upper = text.trim().toUpperCase();
  return CURRENCY_CODES.has(upper) ? upper : CURRENCY_SIGNS[upper];
}

export function readMoney(text: string): Money | undefined {
  const marks: string[] = [];
  const rest = text.replace(/[a-z]{0,2}\$|[€£₹]|(?<![a-z])[a-z]{3}(?![a-z])/gi, (mark) => {
    const currency = readCurrency(mark);
    if (currency) marks.push(currency);
    return currency ? "" : mark;
  });
  const amount = readNumber(rest);
  if (amount === undefined) return undefined;
  return { amount: Math.round(amount), currency: marks.find((mark) => mark !== "$") ?? marks[0] ?? null };
}

/** A year alone, or the year of a date. */
export function readYear(text: string): number | undefined {
  const [year, ...others] = text.replace(/^(\d)[,. ](\d{3})$/, "$1$2").match(/(?<!\d)[12]\d{3}(?!\d)/g) ?? [];
  return year && others.length === 0 && Number(year) <= new Date().getFullYear() + 1 ? Number(year) : undefined;
}
