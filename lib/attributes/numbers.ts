export interface Figure {
  value: number;
  /** Half of the last digit written; none for a fraction, which is exact. */
  rounding: number;
}

const WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const SIGNS = "½¼¾⅛⅜⅝⅞⅓⅔";
/** Only proper fractions that a ruler has, so that `110/220` and `65/35` are pairs of numbers. */
const FRACTION = String.raw`(?:1/2|[12]/3|[13]/4|[1357]/8|(?:1[0-5]|\d)/16|(?:[12]?\d|31)/32|[1-5]?\d/64|1/(?:6|10))(?!\d)`;

/** The source of a pattern for `1-1/4`, `1½`, `1,200.50`, `1.200,50`, `10 000`, `11,5`, `.5` and `two`. */
export const NUMBER = `(?:${[
  String.raw`(?:\d{1,3}[ -])?${FRACTION}`,
  String.raw`(?:\d{1,3} ?)?[${SIGNS}]`,
  String.raw`[1-9]\d{0,2}(?:,\d{3}){1,4}(?:\.\d{1,4})?(?!\d)`,
  String.raw`[1-9]\d{0,2}(?:(?:\.\d{3}){1,4},\d{1,2}|(?:\.\d{3}){2,4}|(?: \d{3})? 000|(?:['’]\d{3}){1,4})(?!\d)`,
  String.raw`\d{1,12}(?:\.\d{1,6}|,\d{1,4})?(?!\d)`,
  String.raw`\.\d{1,6}(?!\d)`,
  `(?:${WORDS.join("|")})\\b`,
].join("|")})`;

/** Reads what `NUMBER` matched. With `pointGroups`, as in a price in euros, `1.250` is more than a thousand. */
export function readFigure(written: string, pointGroups = false): Figure {
  const word = WORDS.indexOf(written.toLowerCase());
  if (word >= 0) return { value: word + 1, rounding: 0 };
  const spelt = written.replace(/[^ -~’]/, (sign) => ` ${sign.normalize("NFKD").replace("⁄", "/")}`).trim();
  const fraction = /^(?:(\d+)[ -]+)?(\d+)\/(\d+)$/.exec(spelt);
  if (fraction) return { value: Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]), rounding: 0 };
  const plain = withoutGrouping(written.replace(/[ '’]/g, ""), pointGroups);
  return { value: Number(plain), rounding: 0.5 / 10 ** (plain.split(".")[1]?.length ?? 0) };
}

function withoutGrouping(digits: string, pointGroups: boolean): string {
  if (/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(digits)) return digits.replaceAll(",", "");
  const isGrouped = /\..*[.,]/.test(digits) || (pointGroups && /^[1-9]\d{0,2}\.\d{3}$/.test(digits));
  return (isGrouped ? digits.replaceAll(".", "") : digits).replace(",", ".");
}
