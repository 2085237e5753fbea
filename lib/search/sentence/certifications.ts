import type { Draft } from "./draft";
import { namesBusiness } from "./roles";

/** Only a company can hold these. Other ISO numbers are standards for goods: `ISO 4762 screws`. */
const OF_COMPANIES = String.raw`ISO(?:/(?:IEC|TS))?[ -]?(?:900[0-3]|1400[01]|13485|16949|17025|22000|27001|45001|50001)(?::\d{4})?|(?:IATF|TS)[ -]?16949|AS ?91[012]0[A-D]?|FSSC[ -]?22000|SA ?8000|OHSAS[ -]?18001|SOC ?2|HACCP|c?GMP\+?|BRC(?:GS)?|SQF|Nadcap|ITAR`;
/** These also describe goods, so they count only where the sentence says `certified`. */
const MARKS = String.raw`ISO(?:[ -]?\d{3,5})?|FSC|PEFC|MSC|UL|CE|RoHS|GRS|GOTS|WRAP|GREENGUARD|OEKO-TEX|GLOBAL ?G\.?A\.?P\.?|ISPM[ -]?15`;
/** These count only where they are said of a company. */
const OTHERS = String.raw`kosher|halal|organic|fair ?trade|[A-Z]{2,8}(?:[ -]?\d{1,5})?`;

const NAME = `(?:${OF_COMPANIES}|${MARKS}|${OTHERS})`;
const JOINT = "(?:, and |, | and | & | ?/ ?(?!IEC|TS))";
const LISTED = `(?:${OF_COMPANIES}|${MARKS})`;
const HOLDS = "certified|accredited|registered";

const LISTS = new RegExp(
  String.raw`(?<![\w-])(?<before>(?:${HOLDS}) (?:to |for |under )?)?(?<names>${LISTED}(?:${JOINT}${LISTED}){0,7})(?<after>[ -](?:${HOLDS}|compliant|approved|certifications?|certificates?))?(?![\w-])`,
  "gi",
);
const SINGLES = new RegExp(String.raw`(?<![\w-])(${NAME})[ -](?:${HOLDS})\b`, "gi");
const IS_OF_COMPANIES = new RegExp(`^(?:${OF_COMPANIES})$`, "i");
/** In `ISO 9001 consultants` the standard is what is bought. */
const ABOUT_THE_STANDARD =
  /^ (?:consult|audit|training|course|software|registrar|bod(?:y|ies)|services?\b|plans?\b|manuals?\b|implementation|readiness)/i;

/** `iso9001` and `ISO-9001:2015` are `ISO 9001`. */
function spelt(name: string): string {
  return name.replace(/^(ISO|IATF)[ -]?(\d+)(?::\d+)?$/i, (_, body, number) => `${body.toUpperCase()} ${number}`);
}

/** Takes the certifications that a supplier must hold. */
export function takeCertifications(draft: Draft): void {
  draft.takeAll(LISTS, ({ 0: text, index, input, groups: { before, names = "", after = "" } = {} }) => {
    const [earlier, later] = [input.slice(Math.max(0, index - 12), index), input.slice(index + text.length)];
    const list = names.split(new RegExp(JOINT, "i"));
    const isSaidHeld = Boolean(before) || /certifi|accredited|registered/i.test(after);
    const isSubject = !/ed$/i.test(after) && ABOUT_THE_STANDARD.test(later);
    // The field needs all its certifications, so it cannot say `or` or `not`.
    const isUnsayable = /\b(?:or|not|non|without) $/i.test(earlier) || /^ or /i.test(later);
    if (isSubject || isUnsayable || !(isSaidHeld || list.every((name) => IS_OF_COMPANIES.test(name)))) return false;
    return draft.add("certification", list.map(spelt).join(","));
  });
  draft.takeAll(SINGLES, ({ 0: text, 1: name = "", index, input }) => {
    const isName = /^(?:kosher|halal|organic|fair ?trade)$/i.test(name) || /^[A-Z]{2}/.test(name);
    const nextWord = /^ \S+/.exec(input.slice(index + text.length))?.[0] ?? "";
    const isNegated = /\b(?:or|not|non) $/i.test(input.slice(Math.max(0, index - 5), index));
    return isName && !isNegated && namesBusiness(nextWord) && draft.add("certification", spelt(name));
  });
}
