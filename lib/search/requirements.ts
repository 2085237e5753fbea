import type { Attribute } from "@/lib/attributes/attribute";
import { judge } from "@/lib/attributes/judge";
import type { RequirementCheck } from "./answer";
import { atMost, type Filter } from "./filters";
import type { ListingIndex, Role } from "./listing-index";
import { specificationsOf } from "./listing-passages";
import type { Grounds, TextMatch } from "./text-match";
import { partOf, type Wording } from "./wording";

/** How one of a listing's products answers to the requirements. */
export interface Judgement {
  grounds: Grounds;
  /** In the order of the requirements. */
  verdicts: ReturnType<typeof judge>[];
  met: number;
  failed: number;
}

const MOST_REQUIREMENTS = 30;
/** Products that cover the words to within this much match equally. */
const EQUAL_COVER = 0.02;

/** By listing, the passages of the offers that match the words best. */
function bestMatching(index: ListingIndex, { offers }: TextMatch): Map<number, Grounds[]> {
  const byListing = new Map<number, typeof offers>();
  for (const offer of offers.toSorted((a, b) => b.covered - a.covered)) {
    const listing = index.listingOf.at(offer.passage);
    const equals = byListing.get(listing);
    if (!equals) byListing.set(listing, [offer]);
    else if (offer.covered >= (equals[0]?.covered ?? 0) - EQUAL_COVER) equals.push(offer);
  }
  return byListing;
}

function everyOffer(index: ListingIndex, listing: number, role: Role): Grounds[] {
  const all: Grounds[] = [];
  for (let passage = index.passageStarts.at(listing); passage < index.passageStarts.at(listing + 1); passage++) {
    const offer = index.offers[passage];
    if (offer && offer !== index.offers[passage - 1] && index.roleOf(passage) === role)
      all.push({ passage, sought: [] });
  }
  return all;
}

function askedOf({ name, label }: Attribute): string {
  return `${name} ${label}`;
}

/** Words that also name the product, as in `steel pipe`, have counted in the match already. Numbers have not. */
function isRanked({ namesProduct, text }: Attribute): boolean {
  return !namesProduct || /\d/.test(text);
}

/** The product attributes of Jiang 1998, B.4.4.2, judged for each listing on the product that matched. */
export class Requirements {
  private readonly index: ListingIndex;
  private readonly wording: Wording;
  private readonly candidatesOf: (listing: number) => Grounds[];
  /** The positions of the requirements that rank. */
  private readonly ranked: number[];
  private readonly judgements: (Judgement | null | undefined)[];

  /** With no `text`, no product was named, and any of a listing's will do. */
  constructor(index: ListingIndex, wording: Wording, text: TextMatch | undefined, role: Role) {
    const matching = text && bestMatching(index, text);
    this.index = index;
    this.wording = wording;
    this.judgements = new Array(index.span);
    this.ranked = wording.requirements.flatMap((each, at) => (isRanked(each) ? at : []));
    this.candidatesOf = (listing) => (matching ? (matching.get(listing) ?? []) : everyOffer(index, listing, role));
  }

  /** None where no product matched, or none of those speaks of any requirement. */
  judgementOf(listing: number): Judgement | null {
    let judgement = this.judgements[listing];
    if (judgement === undefined) {
      judgement = this.index.hasOffers(listing) ? this.judgeBest(this.candidatesOf(listing)) : null;
      this.judgements[listing] = judgement;
    }
    return judgement;
  }

  /** Each requirement that is met lifts a listing above all that meet fewer. */
  rescore(listing: number, score: number): number {
    const verdicts = this.judgementOf(listing)?.verdicts;
    const met = verdicts ? this.ranked.filter((at) => verdicts[at]?.verdict === "met").length : 0;
    return (met + score) / (this.ranked.length + 1);
  }

  checksOf(listing: number): RequirementCheck[] {
    const verdicts = this.judgementOf(listing)?.verdicts;
    return this.wording.requirements.map((requirement, at) => {
      const met = verdicts?.[at]?.verdict === "met" ? verdicts[at] : undefined;
      return {
        name: requirement.name,
        asked: askedOf(requirement),
        verdict: met ? "met" : "unknown",
        offered: met?.offered?.text ?? null,
      };
    });
  }

  filters(): Filter[] {
    return atMost(MOST_REQUIREMENTS, this.wording.requirements, "product", "requirements").map((requirement, at) => ({
      chip: {
        kind: "requirement",
        title: requirement.name.replace(/^./, (letter) => letter.toUpperCase()),
        label: requirement.label,
        ...partOf(this.wording, requirement),
      },
      name: `the requirement “${askedOf(requirement)}”`,
      removal: `Drop the requirement “${askedOf(requirement)}”`,
      passes: (listing) => this.judgementOf(listing)?.verdicts[at]?.verdict !== "failed",
    }));
  }

  private judgeBest(candidates: Grounds[]): Judgement | null {
    let best: Judgement | null = null;
    let hasSilentProduct = false;
    for (const grounds of candidates) {
      const offer = this.index.offers[grounds.passage];
      if (!offer) continue;
      const offered = specificationsOf(offer);
      const verdicts = offered.length > 0 ? this.wording.requirements.map((each) => judge(each, offered)) : [];
      const met = verdicts.filter(({ verdict }) => verdict === "met").length;
      const failed = verdicts.filter(({ verdict }) => verdict === "failed").length;
      // A sentence that only mentions the product is no second product, so it does not excuse one that fails.
      if (met + failed === 0) hasSilentProduct ||= !offer.isSentence;
      else if (!best || (failed - best.failed || best.met - met) < 0) best = { grounds, verdicts, met, failed };
    }
    return best?.failed && hasSilentProduct ? null : best;
  }
}
