/** Both ends are included. */
export interface Range {
  min: number;
  max: number;
}

const SCALES: Record<string, number> = { k: 1e3, thousand: 1e3, m: 1e6, million: 1e6, b: 1e9, bn: 1e9, billion: 1e9 };
const END = String.raw`(?:(\d+(?:,\d{3})*(?:\.\d+)?) ?(${Object.keys(SCALES).join("|")})?)?`;
const RANGE = new RegExp(`^${END} ?(?:\\+|(?:[-–—]|to) ?${END})?$`);

function amountOf(digits: string, scale = ""): number {
  return Math.round(Number(digits.replaceAll(",", "")) * (SCALES[scale] ?? 1));
}

/** `50-99`, `100+`, `-20`, `1-10M`. A number alone is the least that will do. */
export function readRange(text: string): Range | undefined {
  const [, low, lowScale, high, highScale] = RANGE.exec(text.trim().toLowerCase().replace(/\s+/g, " ")) ?? [];
  if (!low && !high) return undefined;
  const max = high ? amountOf(high, highScale) : Number.POSITIVE_INFINITY;
  // In `1-10M` the scale is said once for both ends; in `500-2k` it is not.
  const min = [lowScale ?? highScale, lowScale].map((scale) => amountOf(low ?? "0", scale)).find((each) => each <= max);
  return min !== undefined && Number.isFinite(min) ? { min, max } : undefined;
}

const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));
const CURRENCY_SIGNS: Record<string, string> = { $: "USD", US$: "USD", C$: "CAD", CA$: "CAD", "€": "EUR", "£": "GBP" };

/** A range in one currency, which is US dollars unless another is named: `5M+`, `€1M-€10M`, `2M+ CAD`. */
export function readMoneyRange(text: string): (Range & { currency: string }) | undefined {
  const named = new Set<string>();
  const range = readRange(
    text.toUpperCase().replace(/(?:US|CA?)?\$|[€£]|(?<![A-Z])[A-Z]{3}(?![A-Z])/g, (mark) => {
      named.add(CURRENCY_SIGNS[mark] ?? mark);
      return "";
    }),
  );
  const [currency = "USD"] = named;
  return range && named.size < 2 && CURRENCY_CODES.has(currency) ? { ...range, currency } : undefined;
}

const PLAIN = new Intl.NumberFormat("en-US");

/** "50–99", "100 or more", "up to 20". */
export function rangeLabel(min: number, max: number, format: Intl.NumberFormat = PLAIN): string {
  if (min === max) return format.format(min);
  if (max === Number.POSITIVE_INFINITY) return `${format.format(min)} or more`;
  return min === 0 ? `up to ${format.format(max)}` : `${format.format(min)}–${format.format(max)}`;
}
