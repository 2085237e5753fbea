import type { Attribute } from "@/lib/attributes/attribute";
import { judge } from "@/lib/attributes/judge";
import { countBits } from "@/lib/matching/words/bits";
import type { RequirementCheck } from "./answer";
import { NO_PASSAGE } from "./candidates";
import type { FieldMatch } from "./field-match";
import { atMost, type Filter } from "./filters";
import type { ListingIndex } from "./listing-index";
import { type Judgements, OfferJudge } from "./offer-judge";
import { type Scores, scored } from "./scores";
import { attributesOf, type Role, type Statement } from "./statements";
import { keepRows, type Listings, rowAmong, rowsAmong } from "./tables/listing-sets";
import { partOf, type Wording } from "./wording";

/** A set of them fits one integer. */
const MOST_REQUIREMENTS = 30;

function askedOf({ name, label }: Attribute): string {
  return `${name} ${label}`;
}

/** Words that also name the product, as in `steel pipe`, have counted in the match already. Numbers have not. */
function isRanked({ namesProduct, text }: Attribute): boolean {
  return !namesProduct || /\d/.test(text);
}

/** The product attributes of Jiang 1998, B.4.4.2, judged for each listing on the product that matched. */
export class Requirements {
  /** Each requirement that is met lifts a listing above all that meet fewer. */
  readonly scores: Scores;
  private readonly wording: Wording;
  private readonly listings: Listings;
  private readonly judgements: Judgements;

  constructor(index: ListingIndex, wording: Wording, product: FieldMatch | undefined, role: Role, matched: Scores) {
    const requirements = atMost(MOST_REQUIREMENTS, wording.requirements, "product", "requirements");
    const { listings, values } = matched;
    const rows = product && rowsAmong(product.standings.listings, listings);
    const mayMatch = (row: number): boolean => !rows || product.standings.passages[rows[row] ?? 0] !== NO_PASSAGE;
    const ranked = requirements.reduce((set, each, bit) => (isRanked(each) ? set | (1 << bit) : set), 0);
    const levels = countBits(ranked) + 1;
    this.wording = wording;
    this.listings = listings;
    this.judgements = new OfferJudge(index.texts, requirements, role).judge(listings, product?.offers, mayMatch);
    const { met } = this.judgements;
    this.scores =
      ranked === 0
        ? matched
        : scored(listings, (row) => (countBits((met[row] ?? 0) & ranked) + (values?.[row] ?? 1)) / levels);
  }

  /** A mention in the offer that a listing was judged on, if any speaks of a requirement. */
  mentionOf(listing: number): number | undefined {
    return this.judgements.mentions[rowAmong(this.listings, listing)] || undefined;
  }

  /** `offer` holds the statements of the one that the listing was judged on. */
  checksOf(listing: number, offer: readonly Statement[]): RequirementCheck[] {
    const met = this.judgements.met[rowAmong(this.listings, listing)] ?? 0;
    // An entry says it most plainly, so the details come before the name.
    const offered = met === 0 ? [] : [...offer.slice(1), ...offer.slice(0, 1)].flatMap(attributesOf);
    return this.wording.requirements.map((requirement, bit) => {
      const isMet = (met & (1 << bit)) !== 0;
      return {
        name: requirement.name,
        asked: askedOf(requirement),
        verdict: isMet ? "met" : "unknown",
        offered: isMet ? (judge(requirement, offered).offered?.text ?? null) : null,
      };
    });
  }

  filters(): Filter[] {
    const { failed } = this.judgements;
    return this.wording.requirements.map((requirement, bit) => ({
      chip: {
        kind: "requirement",
        title: requirement.name.replace(/^./, (letter) => letter.toUpperCase()),
        label: requirement.label,
        ...partOf(this.wording, requirement),
      },
      name: `the requirement “${askedOf(requirement)}”`,
      removal: `Drop the requirement “${askedOf(requirement)}”`,
      keep: (listings): Listings => {
        const rows = rowsAmong(this.listings, listings);
        return keepRows(listings, (row) => ((failed[rows[row] ?? 0] ?? 0) & (1 << bit)) === 0);
      },
    }));
  }
}
