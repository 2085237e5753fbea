import type { Finding } from "../attribute";
import { exactly, MS_A_DAY, measureLabel } from "../measures";
import { ahead, behind, spanOf, words } from "../patterns";
import { DATE, DAYS } from "../units";
import { type Rule, rule } from "./rule";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const WRITTEN = [
  String.raw`20\d\d-\d\d-\d\d`,
  String.raw`\d{1,2}[./]\d{1,2}[./](?:20)?\d\d`,
  String.raw`(?:${DAY}(?: of |[ -]))?${MONTH}(?:\.? ${DAY}(?!\d))?(?:,?[ -]20\d\d)?`,
  String.raw`q[1-4](?: 20\d\d)?`,
].join("|");

const LINK = String.raw`(?:[ :-]{1,3}(?:is|date|by|before|until|till|through|thru|to|in|on|from|for|no later than|the|end|of|early|mid|late)\b){0,5}[ :-]{1,3}`;
const validity = behind(
  String.raw`\b(?:(?:offer|quote|quotation|prices?) )?(?:valid(?:ity)?|expir(?:es|y|ing)|good|firm|ends)${LINK}`,
);
const delivery = behind(
  String.raw`\b(?:(?:deliver(?:y|ed)?|ship(?:s|ped|ping|ment)?|d[ie]spatch(?:ed)?|ready|available|eta|etd|needed|required|loading)${LINK}|(?<!(?:best|use|sell) )(?:by|before) (?:end of )?)`,
);
const deliveryAfter = ahead(" (?:shipment|delivery|loading)\\b");

/** Year, month and day. A month or a quarter stands for its last day, which is day 0 of the next month. */
function partsOf(written: string): [number | undefined, number, number] {
  const [a = 0, b = 0, c = 0] = (written.match(/\d+/g) ?? []).map(Number);
  if (/^\d{4}-/.test(written)) return [a, b, c];
  // The month comes first, as in the US, unless it cannot or points are used.
  if (/^\d+[./]/.test(written))
    return a > 12 || written.includes(".") ? [2000 + (c % 100), b, a] : [2000 + (c % 100), a, b];
  const year = [a, b].find((figure) => figure > 1999);
  if (/^q/i.test(written)) return [year, a * 3 + 1, 0];
  const month = MONTHS.findIndex((name) => written.toLowerCase().includes(name)) + 1;
  return a > 0 && a < 1999 ? [year, month, a] : [year, month + 1, 0];
}

/** Days since 1970. Without a year, the next such date. */
function dayOf(written: string): number | undefined {
  const [year, month, day] = partsOf(written);
  const inYear = (each: number): number => Date.UTC(each, month - 1, day);
  const thisYear = new Date().getUTCFullYear();
  const time = inYear(year ?? (inYear(thisYear) + MS_A_DAY < Date.now() ? thisYear + 1 : thisYear));
  return day === 0 || new Date(time).getUTCMonth() === month - 1 ? time / MS_A_DAY : undefined;
}

export const dates: Rule = rule(words(WRITTEN), (match, text): Finding | undefined => {
  const { start, end } = spanOf(match);
  const valid = validity(text, start);
  const before = valid ?? delivery(text, start);
  const after = before ? null : deliveryAfter(text, end);
  const day = before || after ? dayOf(match[0]) : undefined;
  if (day === undefined || (match[0] === "may" && /^ [a-z]/.test(text.slice(end, end + 2)))) return undefined;
  const date = exactly(day, DATE);
  return {
    name: valid ? "validity" : "delivery",
    start: start - (before?.[1]?.length ?? 0),
    end: end + (after?.[0].length ?? 0),
    label: `${valid ? "until" : "by"} ${measureLabel(date)}`,
    values: [date],
  };
});

const SENT = "(?:delivery|shipment|shipping|d[ie]spatch)";

/** Lead times in words, as the days that they mean in trade. */
export const promptness: Rule = rule(
  words(
    `(?:(?:same|next)[ -]day|overnight|immediate|prompt) ${SENT}(?! (?:services?|compan))|` +
      `(?:ships?|${SENT}|deliver(?:ed)?):? (?:the )?(?:(?:same|next)[ -](?:business )?day|today|immediate(?:ly)?|prompt|(?:with)?in a (?:week|month))|` +
      "ready to ship|(?:ex|from)[ -]stock|(?<![\\d¦] )in stock(?! ?:? ?\\d)",
  ),
  (match, text, side): Finding | undefined => {
    if (side === "need" && /day|overnight/i.test(match[0]) && text.trim() === match[0]) return undefined;
    const days = /month/i.test(match[0])
      ? 30
      : /prompt/i.test(match[0])
        ? 14
        : /week/i.test(match[0])
          ? 7
          : /day|night/i.test(match[0])
            ? 1
            : 3;
    return { name: "delivery", ...spanOf(match), label: match[0].toLowerCase(), values: [exactly(days, DAYS)] };
  },
);
