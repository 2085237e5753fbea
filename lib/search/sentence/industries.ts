import type { Draft } from "./draft";
import { ESTABLISHMENTS } from "./roles";

const CODE = "(?:SIC|NAICS)[ :#-]{0,2}(?:codes?[ :#]{1,2})?";
const DIGITS = String.raw`(?:\d\d-\d\d|\d{2,6})`;
const CODES = new RegExp(
  String.raw`\b(?:(?:in|under) )?(${CODE}${DIGITS}(?:(?:, ?| or | and |/)(?:${CODE})?${DIGITS}(?= ?(?:$|[^\w %.-])| (?:or|and|in|near|with)\b| (?=\p{L}{4})(?!inch|tons|bags|feet|unit|piece))){0,9})(?![\w%])`,
  "giu",
);
const WORD = String.raw`(?!(?:in|for|from|the|with|city) )[\p{L}&][\p{L}\p{N}&'’-]{0,30}`;
const SECTORS = [
  String.raw`(?<!\bused? )\b(?:in|from|within) (?:the )?(${WORD}(?: ${WORD}){0,4}?) (?:industry|industries|sector|business|trade)(?= ?(?:$|[^\w -])| (?:in|near|with|that|who|which|and|within)\b)`,
  String.raw`(?<=^|[,;\uE000] ?)(${WORD}(?: ${WORD}){0,3}) (?:industry|sector)(?= ?(?:$|[^\w -])| (?:in|near|suppliers|manufacturers)\b)`,
].map((source) => new RegExp(source, "giu"));
const WORKPLACES = new RegExp(
  `(?<=^|\uE000 ?|\\bfrom )(?:${WORD} ){0,3}(?:${ESTABLISHMENTS})(?= ?(?:$|[,;.?\uE000])| (?:with|that (?:have|are)|having) ?\uE000)`,
  "giu",
);

/** Takes labelled codes, and lines of business that are called so: `in the aerospace industry`. */
export function takeNamedIndustries(draft: Draft): void {
  draft.takeAll(CODES, ([, codes = ""]) => draft.add("industry", codes));
  for (const pattern of SECTORS) draft.takeAll(pattern, ([, name = ""]) => draft.add("industry", name));
}

/** Takes a kind of workplace, as in `machine shops in Dayton`. On its own it is a plain phrase, and stays. */
export function takeWorkplaces(draft: Draft): void {
  if (draft.fields.industry) return;
  draft.takeAll(WORKPLACES, ({ 0: name, index, input }) => {
    const isSource = input.slice(0, index).endsWith(" from ");
    return (draft.isSplit || isSource) && !/^(?:and|that|who|which)\b/i.test(name) && draft.add("industry", name);
  });
}
