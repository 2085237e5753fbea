import type { Amount } from "../amounts";
import type { Finding, Side } from "../attribute";
import { ahead, behind } from "../patterns";
import { amountFinding } from "./amount-finding";
import { MATERIALS } from "./materials";

const OTHER_SHARES =
  "off|discount|efficien\\w{1,2}|sav\\w{1,4}|more|less|fewer|faster|satisf\\w{3,6}|guarantee\\w?|money|interest|apr|vat|tax|commission|" +
  "uptime|accura\\w{2}|tolerance|natural|organic|humidity|rh|duty|germination|on|of|yield|filtration|elongation|brightness|owned|vegan|free";
const otherAfter = ahead(` (?:${OTHER_SHARES})\\b`);
const otherBefore = behind(`\\b(?:${OTHER_SHARES}|kills|removes|plus)(?: of| rate)?[: ]{1,3}|(?:±|\\+/-) ?`);
const substance = ahead(
  ` (?:(?:organic|recycled|combed|virgin|natural) )?(?:(${MATERIALS.source})|(?!(?:and|or|in|for|with|from|at|to)\\b)([a-z]{3,20}))\\b`,
);

/** A percentage that no identifier explains: `citric acid 99.5%` is a purity, `65% polyester` a composition. */
export function shareOf(amount: Amount, text: string, side: Side): Finding | undefined {
  const [{ min, max, unit }] = amount.measures;
  const next = substance(text, amount.end);
  if (unit.symbol !== "%" || max > 100 || otherBefore(text, amount.start)) return undefined;
  if (!next?.[1] && otherAfter(text, amount.end)) return undefined;
  const isHigh = min >= 90 && min < 100 && amount.bound !== "at most" && amount.bound !== "under";
  const isBlend = next?.[1] !== undefined && !/copper|alumin|titanium/i.test(next[1]);
  if (isHigh && !isBlend) return amountFinding("purity", amount, amount);
  if (next && (next[1] || side === "offer")) {
    const aspect = next[1] ? MATERIALS.termOf(next[1]) : next[2]?.toLowerCase();
    const span = { start: amount.start, end: amount.end + next[0].length };
    return { ...amountFinding("composition", amount, span, aspect), namesProduct: true };
  }
  // The strength of a solution or a fertilizer, as in `urea 46%`, which on its own could be anything to a buyer.
  const isStrength =
    min < 100 &&
    amount.bound !== "at most" &&
    amount.bound !== "under" &&
    (side === "offer" || amount.bound === "at least");
  return isStrength ? amountFinding("purity", amount, amount) : undefined;
}
