import type { Finding, Measure } from "../attribute";
import { exactly } from "../measures";
import { spanOf, Vocabulary, words } from "../patterns";
import { type Unit, unitAt } from "../units";
import { type Rule, rule, termFinding } from "./rule";

const CODE = String.raw`((?=[a-z./-]{0,12}\d)[a-z\d](?:[a-z\d./-]{0,28}[a-z\d])?)`;
const NUMBERED = String.raw`(?:no\.?|nr\.?|num(?:ber)?|code|#)`;

export const partNumbers: Rule = rule(
  words(
    String.raw`(?:(?:(?:mfr|mfg|oem)\.? )?(?:part|item|model|cat(?:alog(?:ue)?|\.)?|stock|art(?:icle|\.)?|ref\.?|product|order|oem|mfr|mfg) ?${NUMBERED}|p/n|m?pn|sku|nsn|model(?! (?:year|20\d\d\b))|ref\.?|part(?= [a-z\d-]{5}))[ :#.]{1,4}${CODE}|(?<!\d)# ?(?=[a-z\d-]{5})${CODE}`,
  ),
  (match) => {
    const code = (match[1] ?? match[2] ?? "").toUpperCase();
    // The number may be all that a listing and a buyer have in common.
    return {
      ...termFinding("part number", spanOf(match), { term: code.replace(/[./-]/g, "") }, code),
      namesProduct: true,
    };
  },
);

/** An offer's `6205-2RS`, `LM317T` or `6KWT1`: long, in capitals, and neither a measure nor a standard. */
export const bareCodes: Rule = rule(
  words(
    String.raw`(?<![./-])(?=[A-Z\d-]{5})(?:[A-Z]{1,5}-?\d{3,6}[A-Z\d]{0,6}|\d{1,5}-?\d?[A-Z]{1,3}\d{1,4}|\d{4,5}-\d?[A-Z]{2,3})(?:-[A-Z\d]{1,6}){0,3}`,
    "g",
  ),
  (match, text, side) => {
    const isOther =
      /^(?:ISO|EN|DIN|ASTM|ANSI|UL|IEC|API|SAE|AS|BS|JIS|NSF|IP|CAS|HS|UN|SDR|AWWA|MIL|RAL|FSSC|MT|IATF)-?\d|^\d+(?:X|W-?)\d+$|^[ABCS]\d{3}[A-Z]{0,2}$/;
    const isStandard = /(?:ASTM|ANSI|SAE|AWWA|ASME) $/.test(text.slice(Math.max(0, match.index - 6), match.index));
    if (side === "need" || isStandard || isOther.test(match[0])) return undefined;
    return termFinding("part number", spanOf(match), { term: match[0].replaceAll("-", "") }, match[0]);
  },
);

const GRADES =
  new Vocabulary(`food=food|edible; specialty=speciali?ty; feed; pharmaceutical=pharma(?:ceutical)?; technical=tech(?:nical)?; industrial; medical=medical|surgical|hospital; cosmetic;
  reagent=reagent|analytical|acs|ar; laboratory=lab(?:oratory)?; agricultural=agricultur(?:e|al)|fertili[sz]er; battery; electronic=electronics?|semiconductor;
  marine; aerospace=aerospace|aircraft; automotive; commercial; military; optical; export; premium; construction; structural; injection=injection(?: mou?lding)?;
  film; milling; USP=usp; BP=bp; FCC=fcc; HPLC=hplc; ceremonial; culinary; professional; contractor; metallurgical; first=first|1st; second=second|2nd; prime; choice; select`);

export const grades: Rule = rule(
  words(
    String.raw`(${GRADES.source}|a{1,3}|[bc])(?:(?:/| and | or )(${GRADES.source}))?[ -](?:grade|(?<=(?:first|1st|second|2nd|export|food|prime)[ -])quality)(?! (?:[a-d]|\d{1,2})\b(?! ?[a-z%]))|` +
      String.raw`(?:grade|quality(?=:)|gr\.)[: -]{1,3}(?:no\.? ?)?(${GRADES.source}|a{1,3}|[b-e]|i{1,3}|[a-z]{0,2}\d{1,3}(?:\.\d)?[a-z]?)(?: grade)?(?! ?%|[.,]\d)|` +
      String.raw`(extra virgin|icumsa ?\d{2,4}|usp|food[ -]safe|usda (?:prime|choice|select)|(?<=us )no\.? ?[123])`,
  ),
  (match) => {
    if (/^a (?:grade|quality)/.test(match[0])) return undefined;
    const terms = [match[1], match[2], match[3], match[4]?.replace(/[ -]safe/i, "")].flatMap((written) =>
      written ? [GRADES.termOf(written)] : [],
    );
    const labels = terms.map((term) =>
      match[4] && term !== "food"
        ? match[4]
        : /^[a-z]{4}|^[A-Z]/.test(term)
          ? `${term} grade`
          : `grade ${term.toUpperCase()}`,
    );
    return {
      name: "quality",
      ...spanOf(match),
      label: labels.join(" or "),
      values: terms.map((term) => ({ kind: "term", term })),
      namesProduct: /virgin/i.test(match[0]),
    };
  },
);

function scale(dimension: string): Unit {
  return { dimension, symbol: "", factor: 1 };
}

function between(low: number, high: number, unit: Unit): Measure {
  return { ...exactly(low, unit), max: Math.max(low, high) };
}

/** `M8`, `M3-M12`, `M10 x 40`, `DN50`, `schedule 40`, `A4`. */
export const nominalSizes: Rule = rule(
  words(
    String.raw`(m|dn ?|sch(?:ed(?:ule)?)?[ .-]{0,2})(\d{1,3}(?:\.\d)?)(?:(?: ?[-–] ?| to )\1(\d{1,4}))?(?: ?[x×] ?[\d.]{0,4}\d(?: ?mm)?){0,2}|a[345](?= (?:size|paper|copy))`,
  ),
  (match, text): Finding | undefined => {
    const [written, prefix = "", low, high = low] = match;
    const span = spanOf(match);
    if (!low) return { ...termFinding("size", span, { term: written.toUpperCase() }), namesProduct: true };
    const kind = { m: "thread", d: "nominal bore", s: "schedule" }[prefix.charAt(0).toLowerCase()] ?? "";
    const isUnit =
      /^m[23]$/i.test(written) &&
      (written[0] === "m" || /(?:\d ?|\/|per )$/.test(text.slice(Math.max(0, span.start - 4), span.start)));
    if (isUnit || (kind === "thread" && (Number(low) > 64 || low.startsWith("0")))) return undefined;
    const values = [between(Number(low), Number(high), scale(kind))];
    return { name: "size", ...span, label: written.toUpperCase(), values, namesProduct: true };
  },
);

const GARMENT = `(?:[2-6]x-?(?:l|large)?|x{1,4}-?(?:l|large|lg)|x{1,2}-?(?:s|small)|extra[ -](?:large|small)|small|medium|large|lrg|med|sm|[sml])`;

/** Steps from medium. */
function garmentRank(written: string): number {
  const size = written.toLowerCase().replace("extra", "x");
  const extras = Number(/^\d/.exec(size)?.[0] ?? /^x*/.exec(size)?.[0].length);
  if (size.startsWith("m")) return 0;
  return /^x*[ -]?s/.test(size) ? -1 - extras : 1 + extras;
}

export const garmentSizes: Rule = rule(
  words(
    String.raw`(?<!['’/&.])((?:sizes?|sz):? )?(${GARMENT})(?:( ?[-–] ?| to | thru )(${GARMENT})|((?:(?:, ?|/| or | and )${GARMENT}\b){1,8}))?`,
  ),
  (match, text, side): Finding | undefined => {
    const [written, introduced, first = "", , last, list] = match;
    const span = spanOf(match);
    const isCode = /^(?:[2-6]?x{1,4}-?(?:l|large|lg)|xx?-?small|xs|lrg)$/i.test(first);
    const isListed =
      side === "offer" && (last !== undefined || (list?.length ?? 0) > 3) && written === written.toUpperCase();
    const isShouted =
      side === "offer" &&
      /^(?:SMALL|MEDIUM|LARGE)$/.test(written) &&
      /SHIRT|GLOVE|VEST|COAT|JACKET|COVERALL|PANT|HAT|SUIT|CAP/.test(
        text.slice(Math.max(0, span.start - 60), span.start),
      );
    if (
      !(introduced || isCode || isListed || isShouted) ||
      (!introduced && unitAt(text, span.start)?.written === written)
    )
      return undefined;
    const unit = scale("garment");
    const values = last
      ? [between(garmentRank(first), garmentRank(last), unit)]
      : [first, ...(list?.split(/, ?|\/| or | and /i).slice(1) ?? [])].map((size) => exactly(garmentRank(size), unit));
    return {
      name: "size",
      ...span,
      label: written.slice(introduced?.length).toUpperCase(),
      values,
      namesProduct: !introduced,
    };
  },
);
