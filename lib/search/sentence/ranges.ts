import type { Draft } from "./draft";

const AT_LEAST = "at least|no (?:less|fewer) than|(?:a )?min(?:imum|\\.)?(?: of)?|>=|≥";
const OVER = "over|above|more than|greater than|exceeding|in excess of|>";
const AT_MOST = "at most|up to|no more than|(?:a )?max(?:imum|\\.)?(?: of)?|<=|≤";
const UNDER = "under|below|less than|fewer than|<";
const OR_MORE = "\\+|plus|or more|and (?:up|over|above)|or (?:over|above)";
const OR_LESS = "or (?:less|fewer|under)";

const COUNT = String.raw`\d{1,9}(?:,\d{3}){0,3}(?:k\b)?`;
const CURRENCY = String.raw`(?:US|CA?|AU?)?\$|[€£₹]|USD|EUR|GBP|CAD|AUD|CHF|JPY|CNY|INR|MXN|dollars?|euros?`;
const SCALE = "thousand|million|billion|mn|mm|bn|[kmb]";
const MONEY = String.raw`(?:(?:${CURRENCY}) ?)?\d{1,12}(?:[.,]\d{1,3}){0,4}(?: ?(?:${SCALE})\b)?(?: ?(?:${CURRENCY})(?!\w))?`;
const CURRENCY_CODES: Record<string, string> = {
  "€": "EUR",
  EURO: "EUR",
  EUROS: "EUR",
  "£": "GBP",
  "₹": "INR",
  C$: "CAD",
  CA$: "CAD",
  A$: "AUD",
  AU$: "AUD",
};

function range(amount: string): string {
  const bound = `(?<atLeast>${AT_LEAST})|(?<over>${OVER})|(?<atMost>${AT_MOST})|(?<under>${UNDER})|between`;
  const upTo = `(?: ?[-–] ?| to |(?<=between .{1,24}) and )(?<second>${amount})`;
  return `(?:(?:${bound}) ?)?(?<first>${amount})(?:${upTo}| ?(?:(?<orMore>${OR_MORE})|(?<orLess>${OR_LESS})))?`;
}

function patterns(...sources: string[]): RegExp[] {
  return sources.map((source) => new RegExp(String.raw`(?<![\w$.-])${source}(?![\w%])`, "gi"));
}

const STAFF = "employees?|staff|workers";
const YEARS = "(?:years?|yrs?)";
const TAKINGS = "(?:(?:annual|yearly) )?(?:sales|revenues?|turnover)";
const A_YEAR = "(?: (?:a|per) year| annually)?";

const EMPLOYEES = patterns(
  `${range(COUNT)} (?:full[- ]time )?(?:${STAFF})(?: or more)?(?! (?:uniforms?|badges?|lockers?|comp))`,
  `(?:employing|employs?|(?<=with )) ?${range(COUNT)} people`,
  `(?:employees:?|headcount:?|(?:a )?(?:staff|headcount|workforce) of) ${range(COUNT)}(?= ?(?:$|[^\\w ])| (?:and|in|near|with)\\b)`,
);
const AGE = patterns(
  `${range(COUNT)} ${YEARS}['’]?(?: or more)? (?:in (?:business|operation)|(?:of )?(?:experience|trading))`,
  `(?:in business|in operation|established|trading|operating) (?:for )?${range(COUNT)} ${YEARS}(?: or more)?(?: ago)?`,
  `years in business:? ${range(COUNT)}`,
);
const FOUNDED = /\b(?:founded|established|in business) (before|after|since|by) ((?:1[6-9]|20)\d\d)\b/gi;
const SALES = patterns(
  `${TAKINGS}(?::| of)? ${range(MONEY)}${A_YEAR}`,
  `${range(MONEY)} (?:in |of )?${TAKINGS}(?! (?:tax|re[cp]|order|lead|train))${A_YEAR}`,
);

type Groups = Record<string, string | undefined>;

/** In the forms `50-99`, `100+` and `-20`. A lone figure is a floor; `step` is what `over` and `under` add or take. */
function rangeText(groups: Groups, first: string, second: string | undefined, step = 0): string {
  if (second) return `${first}-${second}`;
  const moved = (by: number): string => (step ? String(Math.max(0, Number(first) + by)) : first);
  if (groups.under) return `-${moved(-step)}`;
  if (groups.atMost || groups.orLess) return `-${first}`;
  return `${groups.over ? moved(step) : first}+`;
}

function countText(groups: Groups, step: number): string {
  const plain = (count: string): string => count.replaceAll(",", "").replace(/k/i, "000");
  return rangeText(groups, plain(groups.first ?? ""), groups.second && plain(groups.second), step);
}

/** None for a bare number, as in `sales 2024`. */
function moneyText(groups: Groups): string | undefined {
  const both = `${groups.first} ${groups.second ?? ""}`;
  const currency = new RegExp(CURRENCY, "i").exec(both)?.[0].toUpperCase();
  const [first, second] = [groups.first, groups.second].map((money) => {
    const [, digits = "", scale = ""] =
      new RegExp(String.raw`([\d.,]+) ?(?:(${SCALE})\b)?`, "i").exec(money ?? "") ?? [];
    const figure = digits.replace(/,(?=\d{3})/g, "").replace(",", ".");
    return { figure, scale: scale.charAt(0).toUpperCase().replace("T", "K") };
  });
  if (!first || !second || !(currency || first.scale || second.scale || Number(first.figure) >= 10_000))
    return undefined;
  // In `1-10 million` the scale is of both.
  const scale = first.scale || (Number(first.figure) <= Number(second.figure) ? second.scale : "");
  const text = rangeText(groups, first.figure + scale, second.figure + second.scale);
  const code = currency && (CURRENCY_CODES[currency] ?? /^(?!USD)[A-Z]{3}$/.exec(currency)?.[0]);
  return code ? `${text} ${code}` : text;
}

function ageText(when: string, year: number): string {
  const age = Math.max(0, new Date().getFullYear() - year);
  if (when === "after") return `-${Math.max(0, age - 1)}`;
  return `${when === "before" ? age + 1 : age}+`;
}

/** Takes the ranges of employees, annual sales and years in business. A second range of one kind stays where it is. */
export function takeRanges(draft: Draft): void {
  if (!/\d/.test(draft.open)) return;
  const fill = (field: "employees" | "sales" | "years", text: string | undefined): boolean => {
    if (!text || draft.fields[field]) return false;
    draft.fields[field] = text;
    return true;
  };
  for (const pattern of EMPLOYEES) draft.takeAll(pattern, ({ groups = {} }) => fill("employees", countText(groups, 1)));
  for (const pattern of AGE) draft.takeAll(pattern, ({ groups = {} }) => fill("years", countText(groups, 0)));
  draft.takeAll(FOUNDED, ([, when = "", year]) => fill("years", ageText(when.toLowerCase(), Number(year))));
  for (const pattern of SALES) draft.takeAll(pattern, ({ groups = {} }) => fill("sales", moneyText(groups)));
}
