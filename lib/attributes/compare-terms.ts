import { stemmer } from "stemmer";
import { isFunctionWord } from "@/lib/text/function-words";
import type { Term } from "./attribute";
import type { Verdict } from "./compare-measures";
import type { AttributeName } from "./names";

/** Grades that are sold as unfit for what the others are for. */
const CONSUMABLE = /^(?:food|pharmaceutical|USP|BP|FCC)$/;
const NOT_CONSUMABLE = /^(?:technical|industrial|feed|agricultural)$/;
const ALSO_GRADE: Record<string, string> = { USP: "pharmaceutical", BP: "pharmaceutical", FCC: "food" };
const COUNTRY = /^[A-Z]{2}$/;

function stems(phrase: string): string[] {
  return phrase.split(/[^\p{L}\d]+/u).flatMap((word) => (word && !isFunctionWord(word) ? [stemmer(word)] : []));
}

function isKindOf(offered: string, required: string): boolean {
  return ` ${offered} `.includes(` ${required} `);
}

export function compareTerms(name: AttributeName, need: Term, offer: Term): Verdict {
  const verdict = compareAffirmed(name, need, offer);
  if (offer.isNegated) return verdict === "met" ? (need.isNegated ? "met" : "failed") : "unknown";
  if (!need.isNegated || verdict === "unknown") return verdict;
  return verdict === "failed" ? "met" : name === "origin" || offer.isSole ? "failed" : "unknown";
}

function compareAffirmed(name: AttributeName, need: Term, offer: Term): Verdict {
  const isSame = need.term === offer.term;
  switch (name) {
    case "application":
    case "commodity":
    case "preference": {
      const offered = stems(offer.term);
      const required = stems(need.term);
      return required.length > 0 && required.every((stem) => offered.includes(stem)) ? "met" : "unknown";
    }
    case "composition":
      if (!isKindOf(offer.term, need.term)) return "unknown";
      return need.detail ? compareAlloys(need.detail, offer.detail) : "met";
    case "color":
      if (isKindOf(offer.term, need.term)) return "met";
      return need.isSole && offer.isSole && !isKindOf(need.term, offer.term) && !/\d/.test(need.term + offer.term)
        ? "failed"
        : "unknown";
    case "quality":
      if (isSame || ALSO_GRADE[offer.term] === need.term) return "met";
      return CONSUMABLE.test(need.term) && NOT_CONSUMABLE.test(offer.term) ? "failed" : "unknown";
    case "origin":
    case "destination":
      if (isSame) return !need.detail || need.detail === offer.detail ? "met" : "unknown";
      return name === "origin" && COUNTRY.test(need.term) && COUNTRY.test(offer.term) ? "failed" : "unknown";
    case "shipping cost":
      return isSame ? "met" : need.term === "free" && offer.term === "charged" ? "failed" : "unknown";
    default:
      return isSame ? "met" : offer.isSole ? "failed" : "unknown";
  }
}

/** 316L is a 316, but a 316 may not be a 316L. Either side may list several: `304/316`. */
function compareAlloys(required: string, offered: string | undefined): Verdict {
  if (!offered) return "unknown";
  const pairs = required.split(/\/| OR /).flatMap((need) => offered.split(/\/| OR /).map((offer) => ({ need, offer })));
  if (pairs.some(({ need, offer }) => offer.startsWith(need))) return "met";
  return pairs.some(({ need, offer }) => need.slice(0, 3) === offer.slice(0, 3)) ? "unknown" : "failed";
}
