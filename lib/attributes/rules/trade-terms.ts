import type { Finding } from "../attribute";
import { exactly } from "../measures";
import { ahead, behind, oncePerText, spanOf, Vocabulary, words } from "../patterns";
import { DAYS, NO_UNIT, unitAt } from "../units";
import { placeAt } from "./places";
import { type Rule, rule, termFinding } from "./rule";

const INCOTERMS =
  new Vocabulary(String.raw`EXW=exw|ex[ -]?(?:works|factory|warehouse|mill); FCA=fca|free carrier; FAS=fas|free alongside(?: ship)?;
  FOB=fob|f\.o\.b\.?|free on board; CFR=cfr|c ?& ?f|cnf|cost (?:and|&) freight; CIF=cif|c\.i\.f\.?|cost,? insurance,? (?:and |& )?freight;
  CPT=cpt|carriage paid to; CIP=cip|carriage and insurance paid(?: to)?; DAP=dap|ddu|delivered at place; DPU=dpu; DDP=ddp|delivered duty paid`);

const only = ahead(" only\\b");
const termsBefore = behind(
  String.raw`\b(?:(?:shipping |delivery |trade |price )?terms?|incoterms?(?: 20\d0)?)[: ]{1,3}`,
);
/** `key fob`, `21 CFR 177`, `DAP fertilizer`, `CIP systems`, `CPT codes`. */
const otherBefore = behind(String.raw`\bkey[ -]|\b\d\d (?=cfr)|(?:phosphate|fertili[sz]er) \(?(?=dap)`);
const otherAfter = ahead(
  String.raw`(?<=dap|cip|cpt|fas|cfr|fca)(?: \d{2}(?![\d.,]*[ a-z]{1,3}[a-z])| (?:fertili|system|clean|cod|skid|part|caulk|test))|(?<=fob) (?:key|reader|watch)`,
);

const isAmongCapitals = oncePerText((text) => text.trim() !== "FAS" && text === text.toUpperCase());

export const incoterms: Rule = rule(words(INCOTERMS.source), (match, text): Finding[] | undefined => {
  const { start, end } = spanOf(match);
  const introduction = termsBefore(text, start)?.[1] ?? "";
  if (!introduction && (otherBefore(text, start) || otherAfter(text, end))) return undefined;
  const term = INCOTERMS.termOf(match[0]);
  const place = text[end] === " " ? placeAt(text, end + 1) : undefined;
  if (term === "FAS" && !place && !introduction && isAmongCapitals(text)) return undefined;
  const isDestination = place && /^[CD]/.test(term);
  const stop = place && !isDestination ? place.end : end;
  const sole = only(text, stop)?.[0] ?? "";
  const span = { start: start - introduction.length, end: stop + sole.length };
  const finding = termFinding("shipping terms", span, { term, isSole: sole !== "" });
  if (!isDestination) return [finding];
  return [finding, termFinding("destination", { start: end + 1, end: place.end }, place.value, place.label)];
});

const PAYMENTS =
  new Vocabulary(String.raw`letter of credit=(?:(?:irrevocable|confirmed|sight) ){0,2}(?:[ds]?l/c|[ds]?lc|sblc|letters? of credit|documentary credit)(?: at sight)?;
  bank transfer=t/t|tt|(?:telegraphic|wire|bank) transfers?|ach; documents against payment=d/p(?: at sight)?|cad|(?:cash|documents) against (?:documents|payment);
  documents against acceptance=d/a|documents against acceptance; cash on delivery=cod|c\.o\.d\.?|cash on delivery;
  in advance=(?:cash|payment) (?:in advance|with order)|advance payment|prepayment; open account; PayPal=paypal; Western Union=western union;
  card=credit cards?|visa|mastercard; escrow; check=che(?:ck|que)s?; cash`);

/** These are also goods, or other things: `cod`, `LC connectors`, `credit card readers`, `CAD`. */
const ALSO_GOODS = /^(?:[ds]?lc|tt|ach|cad|cod|d\/[ap]|credit cards?|visa|mastercard|escrow|che(?:ck|que)s?|cash)$/i;
const paying = /\b(?:pay(?:ment|able)?|paid|terms|accept(?:s|ed)?|deposit|advance|sight)\b|\b(?:by|via) $/i;
const payBefore = behind(String.raw`\b(?:pay(?:ment|able)?(?: terms)?(?: by| via| with|:)?|by|via) `);
const denial = behind("\\b(?:no|not|without) ");

export const payments: Rule = rule(words(PAYMENTS.source), (match, text) => {
  const { start, end } = spanOf(match);
  if (ALSO_GOODS.test(match[0])) {
    const isSaid =
      paying.test(text.slice(Math.max(0, start - 40), start)) ||
      /^ (?:accepted|in advance)/i.test(text.slice(end, end + 12));
    const standsAlone =
      /^(?:LC|TT|COD|D\/[AP])$/.test(match[0]) && /^(?:$|[,;.]| or | only| \d+ days)/.test(text.slice(end, end + 9));
    if (!isSaid && !standsAlone) return undefined;
  }
  const term = PAYMENTS.termOf(match[0]);
  const denied = denial(text, start)?.[1];
  const sole = only(text, end)?.[0] ?? "";
  const span = { start: start - (denied ?? payBefore(text, start)?.[1] ?? "").length, end: end + sole.length };
  return termFinding("payment", span, { term, isNegated: !!denied, isSole: sole !== "" }, denied ? `no ${term}` : term);
});

/** `Net 30`, `2/10 net 30`. */
export const credit: Rule = rule(
  words(
    String.raw`(?:payment(?: terms)?:? )?(?:\d/\d\d,? )?net[ -]?(7|10|14|15|20|21|30|45|60|90|120)(?![.,]\d)( days)?(?: terms)?`,
  ),
  (match, text) => {
    const span = spanOf(match);
    const unit = match[2] ? NO_UNIT : (unitAt(text, span.end + 1)?.unit ?? NO_UNIT);
    if (/^(?:mass|volume|length)$/.test(unit.dimension)) return undefined;
    return { name: "payment", ...span, label: `net ${match[1]} days`, values: [exactly(Number(match[1]), DAYS)] };
  },
);

export const deposits: Rule = rule(
  words(
    String.raw`(\d{1,3}) ?% (?:(t/?t) )?(?:deposit|down(?: ?payment)?|(?:in )?advance|up ?front|prepa(?:id|yment)|with order)` +
      String.raw`(?:,? (?:and )?(?:balance|\d\d ?%)(?: balance)? (?:before|on|upon|against|after) (?:copy of )?[a-z/]{2,12})?`,
  ),
  (match) => {
    const term = match[1] === "100" ? "in advance" : `${match[1]}% deposit`;
    const finding = termFinding("payment", spanOf(match), { term });
    return match[2] ? { ...finding, values: [...finding.values, { kind: "term", term: "bank transfer" }] } : finding;
  },
);

const CARRIAGE = "(?:shipping|freight|delivery|postage|carriage)";
export const FREE_CARRIAGE = "free";

export const carriage: Rule = rule(
  words(
    `(?:(?<![a-z]-)free (?:[a-z]{2,9} )?${CARRIAGE}|ships free|${CARRIAGE}(?: costs?)?:? (?:is )?(?:free|included|incl|prepaid|paid)|(?:includes?|including) ${CARRIAGE})` +
      String.raw`(?: (?:on|for) (?:all )?orders)?(?: (?:over|above) [$€£][\d,]{0,6}\d)?|` +
      `(${CARRIAGE}(?: costs?)?:? (?:is )?(?:extra|collect|not included|(?:charged )?at cost|(?:on |for )?buyer's account|(?:paid )?by (?:the )?buyer)|(?:plus|excluding|buyer pays) ${CARRIAGE})`,
  ),
  (match, text) => {
    const isCharged = match[1] !== undefined || /^ by (?:the )?buyer/i.test(text.slice(spanOf(match).end).slice(0, 14));
    return termFinding("shipping cost", spanOf(match), { term: isCharged ? "charged" : FREE_CARRIAGE });
  },
);
