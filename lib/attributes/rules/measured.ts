import { type Amount, findAmounts } from "../amounts";
import type { Finding, Measure, Side, Span } from "../attribute";
import { boundAfter, boundBefore } from "../bounds";
import { type Identifier, identifierAfter, identifierBefore, MINIMUM_ORDER } from "../identifiers";
import type { AttributeName } from "../names";
import { ahead, behind } from "../patterns";
import { NO_UNIT, PIECES, type Unit, unitAt } from "../units";
import { amountFinding } from "./amount-finding";
import { isFood } from "./foods";
import { packingOf } from "./packing";
import type { Rule } from "./rule";
import { shareOf } from "./shares";

/** What an amount measures when no word beside it says. */
const BY_DIMENSION: [RegExp, AttributeName][] = [
  [/^money/, "price"],
  [/^(?:length|area|gauge|mil|mesh)$/, "size"],
  [/^mass(?: per (?:area|length))?$/, "weight"],
  [/^volume$/, "volume"],
  [/^temperature$/, "temperature"],
  [/^(?:power|apparent power|heat flow)$/, "power"],
  [/^voltage$/, "voltage"],
  [/^pressure$/, "pressure"],
  [/^(?:count|[a-z]+s)$/, "quantity"],
];

const asking = behind(
  String.raw`\b(?:need(?:s|ed)?|require[sd]?|want(?:s|ed)?|buy(?:ing)?|looking for|seeking|offer(?:ing)?|selling|supply) `,
);
const ofGoods = ahead(" of [a-z¦]");
const machine = ahead(
  "(?: [a-z]{2,12}){0,2}? (?:crane|hoist|jack|press|truck|trailer|excavator|forklift|winch|chiller|conditioner|pickup|cylinder|ram|scale|shackle)(?:e?s)?\\b",
);
/** An angle, or the grams of a nutrient in a serving. */
const notOfGoods = ahead(
  " (?:deg|(?:of )?(?:(?:plant|whey|total|dietary|added|trans) )?(?:protein|fib(?:er|re)|fat|net carbs?|carbs?|caffeine|whole grains?)\\b(?! powder))",
);
/** What the goods make or treat, and not how much of them there is. */
const yielded = behind(String.raw`\b(?:makes?|yields?|coats|covers|treats(?= up))(?: up to)? `);
const ofSubstance = ahead(" (?:of )?[a-z]{3}");
const ofNutrient = ahead("(?: [a-z]{2,10}){0,6}? (?:protein|sugars?|sodium|serving)\\b");
const LARGEST_SERVING_KG = 0.035;
const MOST_IN_A_PACK = 250;
const nextAmount = ahead("(?: content)?(?: (?:min|max)\\.?)? ?[<>≤≥]? ?\\d");

/** Every attribute whose value is a figure. */
export const measured: Rule = (text, side) => {
  const findings: Finding[] = [];
  for (const amount of findAmounts(text)) {
    const earliest = findings.at(-1)?.end ?? 0;
    const finding = amount.start < earliest ? undefined : identified(amount, text, side, earliest);
    if (finding) findings.push({ ...finding, start: Math.max(finding.start, earliest) });
  }
  return findings;
};

function identified(amount: Amount, text: string, side: Side, earliest: number): Finding | undefined {
  const { dimension, symbol } = amount.measures[0].unit;
  // In `6L x 5W` the letters name sides, and the unit is not given.
  if (symbol === "L" && amount.measures.some(({ unit }) => unit.symbol === "W")) return undefined;
  const found = identifierBefore(text, amount.start, dimension);
  const before = found && amount.start - found.length >= earliest ? found : undefined;
  const next = dimension === "number" ? undefined : identifierAfter(text, amount.end, dimension);
  // In `protein 12% moisture 10%`, and in `sugar 99% pure`, one of the two words belongs elsewhere.
  const isAfter = next && (!before || (before.name === "composition" && !nextAmount(text, amount.end + next.length)));
  const identifier = isAfter ? next : before;
  const span = {
    start: amount.start - (isAfter ? 0 : (before?.length ?? 0)),
    end: amount.end + (isAfter || (next && next.name === before?.name && !next.aspect) ? next.length : 0),
  };
  if (identifier && !identifier.name) return undefined;

  if (identifier?.name !== "quantity") {
    const packing = packingOf(amount, text, side, identifier?.name === "packing");
    if (packing) return { ...packing, start: Math.min(packing.start, span.start) };
  }
  if (identifier?.name) return withIdentifier(amount, identifier.name, identifier, span, text);
  if (dimension === "share") return shareOf(amount, text, side);
  const name = amount.isDoubtful ? undefined : unidentified(amount, text, side);
  if (!name) return undefined;
  const isMinimum = name === "quantity" && side === "offer" && amount.bound === "at least";
  return isMinimum
    ? amountFinding(name, { ...amount, bound: undefined }, amount, MINIMUM_ORDER)
    : amountFinding(name, amount, amount);
}

function withIdentifier(
  amount: Amount,
  name: AttributeName,
  { aspect }: Identifier,
  span: Span,
  text: string,
): Finding | undefined {
  // `max. moisture 12%`, `99% purity min`.
  const leading = amount.bound || span.start === amount.start ? undefined : boundBefore(text, span.start);
  const trailing = amount.bound || leading || span.end === amount.end ? undefined : boundAfter(text, span.end);
  const bound = amount.bound ?? leading?.bound ?? trailing?.bound;
  const isBare = amount.measures[0].unit === NO_UNIT;
  if (isBare && name === "quantity" && !aspect && !/^q/i.test(text.slice(span.start))) return undefined;
  if (isBare && name !== "size" && name !== "quantity" && /^ ?[a-z]/i.test(text.slice(span.end, span.end + 2)))
    return undefined;
  const implied =
    name === "quantity" ? PIECES : name === "purity" || name === "moisture" ? unitAt("%", 0)?.unit : undefined;
  const measures = isBare && implied ? inUnit(amount.measures, implied) : amount.measures;
  if (measures[0].unit.symbol === "%" && measures[0].min > 100) return undefined;
  const whole = { start: leading?.start ?? span.start, end: trailing?.end ?? span.end };
  const finding = amountFinding(name, { ...amount, measures, bound }, whole, aspect);
  // In `iron 62%` and `70% alcohol` the identifier may be all that names the product.
  return name === "composition" && !/protein|fat|ash|fiber|broken|ffa|admixture/.test(aspect ?? "")
    ? { ...finding, namesProduct: true }
    : finding;
}

function inUnit([first, ...others]: Amount["measures"], unit: Unit): Amount["measures"] {
  return [{ ...first, unit }, ...others.map((measure: Measure) => ({ ...measure, unit }))];
}

function unidentified(amount: Amount, text: string, side: Side): AttributeName | undefined {
  const { unit, max } = amount.measures[0];
  const written = text.slice(amount.start, amount.end);
  if (notOfGoods(text, amount.end) && /^(?:g|mg|)$/.test(unit.symbol)) return undefined;
  if (side === "offer" && isOfOtherThing(amount, text)) return undefined;
  if (unit === NO_UNIT) {
    // `2x4 lumber` and `4x4 trucks` are names to a buyer.
    const isSize = amount.isProduct
      ? !/^(?:[46]x[246]|4 x 4)$/i.test(written)
      : /^(?:\d+[ -])?\d+\/(?:2|4|8|16|32)$/.test(written);
    return isSize && side === "offer" && (amount.isProduct || amount.measures.length === 1) ? "size" : undefined;
  }
  if (unit.dimension === "time") {
    const isPromised =
      side === "need" || /\b(?:ship|deliver)/i.test(text.slice(Math.max(0, amount.start - 80), amount.start));
    return /^within/i.test(written) && isPromised ? "delivery" : undefined;
  }
  if (/ per time$/.test(unit.dimension) && !unit.dimension.startsWith("money")) {
    return /^(?!days|hours).*(?:week|month|year)$/.test(unit.symbol) ? "quantity" : undefined;
  }
  if (/^(?:mass|volume|length|area)$/.test(unit.dimension) && !amount.isProduct) {
    const isAsked = asking(text, amount.start) !== null;
    const isTonnage = /^t$|tons?$/.test(unit.symbol) && max >= 1000 && !machine(text, amount.end);
    const isBulk =
      /^(?:kg|lb|L|gal|m³|m²)$/.test(unit.symbol) && !/^ [a-z]/i.test(text.slice(amount.end, amount.end + 2));
    if (isTonnage || (ofGoods(text, amount.end) && (isAsked || side === "need")) || (isAsked && isBulk))
      return "quantity";
  }
  // `3 piece suits` and `2 drum winches` count parts.
  const isParts = /^(?:count|(?!mass)[a-z]+s)$/.test(unit.dimension) && !/(?:s|fcl|pc|doz(?:en)?)\b/i.test(written);
  if (isParts && (max > 1 || /^ [a-z]/i.test(text.slice(amount.end, amount.end + 2)))) return undefined;
  return BY_DIMENSION.find(([dimension]) => dimension.test(unit.dimension))?.[1];
}

/** A yield, a dose, or the count of what one pack holds. */
function isOfOtherThing({ measures: [{ unit, max }], start, end, bound }: Amount, text: string): boolean {
  if (yielded(text, start)) return true;
  if (unit.symbol === "mg") return ofSubstance(text, end) !== null || isFood(text);
  if (unit.symbol === "g") return max <= LARGEST_SERVING_KG && ofNutrient(text, end) !== null;
  const isRetail = /^(?:count|bags|boxes|bottles|sheets|rolls|pairs|sets)$/.test(unit.dimension);
  return isRetail && max <= MOST_IN_A_PACK && !bound && !asking(text, start);
}
