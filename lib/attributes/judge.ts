import type { Attribute, Measure, Pack, Sides, Value } from "./attribute";
import { compareMeasures, type Reading, type Verdict } from "./compare-measures";
import { compareTerms } from "./compare-terms";
import { CAPACITY, MINIMUM_ORDER } from "./identifiers";
import { bounded } from "./measures";
import type { AttributeName } from "./names";

export interface Judgement {
  verdict: Verdict;
  /** The attribute that met the requirement, or one that failed it. */
  offered?: Attribute;
}

const READINGS: Partial<Record<AttributeName, Reading>> = {
  purity: "floor",
  validity: "floor",
  payment: "floor",
  composition: "floor",
  moisture: "ceiling",
  price: "ceiling",
  delivery: "ceiling",
  "shipping cost": "ceiling",
  temperature: "cover",
  voltage: "cover",
  pressure: "rating",
};
const IMPURITIES = /^(?:ash|broken|ffa|admixture|sulfur|lead|biuret|acidity|tolerance)$/;
const CONTENTS = /^(?:packing|weight|volume)$/;
/** A hose of 1/2 in and one of 50 ft are measured in different directions. */
const OTHER_DIRECTION = 10;

/** What matters of an offered attribute. */
export type Offered = Pick<Attribute, "name" | "aspect" | "values">;

/** What one offered attribute does to a requirement. `open` leaves room for it to be met after all. */
export function effectOn(requirement: Attribute, offer: Offered): "met" | "failed" | "open" | "none" {
  const bearing = bearingOn(requirement, offer);
  if (bearing === "none") return "none";
  const verdict = best(
    requirement.values.flatMap((need) => offer.values.map((value) => compare(requirement, need, offer, value))),
  );
  if (verdict === "met") return verdict;
  if (bearing === "partial" || (requirement.namesProduct && requirement.name === "size")) return "none";
  if (verdict === "failed") return verdict;
  return sharesDimension(requirement, offer) ? "open" : "none";
}

/**
 * Of several requirements, one a bit, those that fail. Any offered value that meets one settles it. It fails only when
 * every value that bears on it contradicts it, because a failure hides the supplier.
 */
export function failing(met: number, failed: number, open: number): number {
  return failed & ~met & ~open;
}

export function judge(requirement: Attribute, offered: readonly Attribute[]): Judgement {
  const effects = offered.map((offer) => effectOn(requirement, offer));
  const [met, failed, open] = (["met", "failed", "open"] as const).map((effect) => offered[effects.indexOf(effect)]);
  if (failing(met ? 1 : 0, failed ? 1 : 0, open ? 1 : 0)) return { verdict: "failed", offered: failed };
  return met ? { verdict: "met", offered: met } : { verdict: "unknown" };
}

function best(verdicts: Verdict[]): Verdict {
  return verdicts.includes("met")
    ? "met"
    : verdicts.includes("unknown") || verdicts.length === 0
      ? "unknown"
      : "failed";
}

/** A length says nothing about a gauge, and so does not soften a failure on it. A price in euros may. */
function sharesDimension(need: Attribute, offer: Offered): boolean {
  return need.name !== "size" || need.values[0]?.kind === offer.values[0]?.kind;
}

/** A partial bearing can meet a requirement, but not fail it. */
function bearingOn(need: Attribute, offer: Offered): "full" | "partial" | "none" {
  if (need.name !== offer.name) return CONTENTS.test(need.name) && CONTENTS.test(offer.name) ? "partial" : "none";
  if (need.aspect === offer.aspect) return "full";
  if (need.name === "quantity") return offer.aspect === MINIMUM_ORDER ? "full" : "none";
  if (need.name === "composition") return need.aspect ? "none" : "partial";
  if (offer.aspect === "tolerance" || need.aspect === "tolerance") return "none";
  if (need.aspect && offer.aspect) {
    return [need.aspect, offer.aspect].includes("diameter") &&
      /diameter|bore/.test(need.aspect) &&
      /diameter|bore/.test(offer.aspect)
      ? "partial"
      : "none";
  }
  return offer.aspect === "diameter" || offer.aspect === "thickness" ? "full" : "partial";
}

function compare(requirement: Attribute, need: Value, offer: Offered, value: Value): Verdict {
  if (need.kind === "term") {
    if (value.kind === "term") return compareTerms(requirement.name, need, value);
    if (requirement.name === "composition" && offer.aspect) {
      return compareTerms("composition", need, { kind: "term", term: offer.aspect });
    }
    return need.term === "free" && value.kind === "measure" ? (value.min > 0 ? "failed" : "met") : "unknown";
  }
  if (value.kind === "term") return requirement.name === "shipping cost" && value.term === "free" ? "met" : "unknown";
  if (need.kind === "pack" || value.kind === "pack")
    return comparePacks(asPack(need), asPack(value), requirement.name === offer.name);
  if (need.kind === "sides") return value.kind === "sides" ? compareSides(need, value) : "unknown";
  if (value.kind === "sides") {
    return value.sides.some((side) => compareMeasures(need, side, "choice") === "met") ? "met" : "unknown";
  }
  return compareFigures(requirement, need, offer, value);
}

function compareFigures(requirement: Attribute, need: Measure, offer: Offered, value: Measure): Verdict {
  const { name, aspect } = requirement;
  if (name === "quantity") {
    if (offer.aspect === MINIMUM_ORDER) return compareMeasures(need, bounded(value, "at least"), "choice");
    // More can be made than is in stock.
    return compareMeasures(need, value, "rating") === "met" ? "met" : "unknown";
  }
  const reading =
    offer.aspect === CAPACITY ? "rating" : IMPURITIES.test(aspect ?? "") ? "ceiling" : (READINGS[name] ?? "choice");
  const verdict = compareMeasures(need, value, reading);
  if (verdict !== "failed") return verdict;
  // One temperature may be for storage, melting or use; credit is negotiated.
  if ((name === "temperature" && value.min === value.max) || name === "payment") return "unknown";
  const isFarOff = value.min > need.max * OTHER_DIRECTION || value.max * OTHER_DIRECTION < need.min;
  return name === "size" && !aspect && need.min === need.max && isFarOff ? "unknown" : "failed";
}

function asPack(value: Measure | Sides | Pack): Pack {
  return value.kind === "pack" ? value : { kind: "pack", content: value.kind === "measure" ? value : undefined };
}

function comparePacks(need: Pack, offer: Pack, areBothPacking: boolean): Verdict {
  const isHeld = !need.container || !offer.container || offer.container.endsWith(need.container);
  if (!need.content) return offer.container && isHeld ? "met" : "unknown";
  if (!offer.content) return "unknown";
  const verdict = compareMeasures(need.content, offer.content, "choice");
  if (verdict === "met") return isHeld ? "met" : "unknown";
  return areBothPacking ? verdict : "unknown";
}

/** In any order: 48 x 40 is 40 x 48. */
function compareSides(need: Sides, offer: Sides): Verdict {
  const unused = [...offer.sides];
  for (const side of need.sides) {
    const verdicts = unused.map((other) => compareMeasures(side, other, "choice"));
    if (!verdicts.includes("met")) return need.sides.length === offer.sides.length ? best(verdicts) : "unknown";
    unused.splice(verdicts.indexOf("met"), 1);
  }
  return "met";
}
