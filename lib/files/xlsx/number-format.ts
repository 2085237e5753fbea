/** Gives a number cell's text. */
export type NumberFormat = (value: number) => string;

const DAY_MS = 86_400_000;

/** The formats that a workbook uses without defining them, as far as they change a meaning (ECMA-376, 18.8.30). */
export function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return "0%";
  return (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 31) ? "yyyy-mm-dd" : "General";
}

/** A spreadsheet shows 15 digits; the rest is the noise of binary fractions. */
export function plainNumber(value: number): string {
  return `${Number.isInteger(value) ? value : Number(value.toPrecision(15))}`;
}

/** Keeps what a format means (a date, leading zeros, a percentage, a currency), and nothing of how it looks. */
export function numberFormat(code: string, is1904: boolean): NumberFormat {
  const [positive = ""] = code.split(";");
  const bare = positive.replace(/"[^"]*"|\[[^\]]*\]|[_*].|\\/g, "");
  if (/[dy]/i.test(bare)) {
    const epoch = is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    return (days) => new Date(epoch + days * DAY_MS).toJSON()?.slice(0, 10) ?? plainNumber(days);
  }
  if (/^00+$/.test(bare)) return (value) => plainNumber(value).padStart(bare.length, "0");
  if (bare.includes("%")) return (value) => `${plainNumber(value * 100)}%`;
  const currency = /[€£₹]|(?<!\[)\$|(?<=\[\$)[A-Z]{3}/.exec(positive)?.[0];
  return currency ? (value): string => `${currency} ${plainNumber(value)}` : plainNumber;
}
