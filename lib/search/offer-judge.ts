import type { Attribute } from "@/lib/attributes/attribute";
import { effectOn, failing } from "@/lib/attributes/judge";
import { countBits } from "@/lib/matching/words/bits";
import { scratch } from "@/lib/matching/words/scratch";
import { type Role, STATEMENT_KINDS } from "./statements";
import type { Listings } from "./tables/listing-sets";
import type { ListingTexts } from "./tables/listing-texts";
import { NO_SPECIFICATIONS } from "./tables/specifications";
import type { OfferMatches } from "./text-match";

/** How each of some listings answers to the requirements, by its position. Sets of requirements have a bit for each. */
export interface Judgements {
  met: Int32Array;
  failed: Int32Array;
  /** In the offer that was judged. 0, which is a name's, where none matched or none speaks of any requirement. */
  mentions: Int32Array;
}

/** In thousandths. Products that cover the words to within this much match equally. */
const EQUAL_COVER = 20;
const SENTENCE = STATEMENT_KINDS.indexOf("description");
/** The columns of the table of effects. */
const EFFECTS = { met: 0, failed: 1, open: 2, none: 3 } as const;
const [IS_KNOWN, WIDTH] = [3, 4];

/** By passage. It is all zeros between uses. */
const coverScratch = scratch(Uint16Array);

/** Judges listings on their offers that match the words best: the one that fails least, and then meets most, decides. */
export class OfferJudge {
  /** By list of specifications, as it is first met: the requirements on which it has each effect. */
  private readonly effects: Int32Array;

  constructor(
    private readonly texts: ListingTexts,
    private readonly requirements: readonly Attribute[],
    private readonly role: Role,
  ) {
    this.effects = new Int32Array(texts.specifications.size * WIDTH);
  }

  /** With no `offers`, no product was named, and any of a listing's will do. */
  judge(listings: Listings, offers: OfferMatches | undefined, mayMatch: (row: number) => boolean): Judgements {
    const { length } = listings;
    const judgements = {
      met: new Int32Array(length),
      failed: new Int32Array(length),
      mentions: new Int32Array(length),
    };
    const covers = offers && coverScratch(this.texts.passages.size);
    const passages = offers?.passages.view() ?? new Int32Array();
    if (covers)
      passages.forEach((passage, at) => {
        covers[passage] = Math.max(covers[passage] ?? 0, offers.covers.at(at));
      });
    try {
      for (let row = 0; row < length; row++)
        if (mayMatch(row)) this.judgeListing(listings[row] ?? 0, covers, judgements, row);
    } finally {
      if (covers) for (let at = 0; at < passages.length; at++) covers[passages[at] ?? 0] = 0;
    }
    return judgements;
  }

  private judgeListing(listing: number, covers: Uint16Array | undefined, into: Judgements, row: number): void {
    const { texts, effects } = this;
    const { passages } = texts;
    const end = texts.startOf(listing + 1);
    let start = texts.startOf(listing);
    let least = 0;
    if (covers) {
      for (let at = start; at < end; at++) least = Math.max(least, (covers[texts.passageAt(at)] ?? 0) - EQUAL_COVER);
      if (least === 0) return;
    }
    let [best, bestMet, bestFailed, hasSilentProduct] = [0, 0, 0, false];
    for (let stop = start + 1; start < end; start = stop++) {
      while (stop < end && !texts.opensOffer(stop)) stop++;
      let mention = start;
      while (covers && mention < stop && (covers[texts.passageAt(mention)] ?? 0) < least) mention++;
      if (mention === stop || !texts.opensOffer(start) || passages.roleOf(texts.passageAt(start)) !== this.role)
        continue;
      let [met, contradicted, open] = [0, 0, 0];
      for (let at = start; at < stop; at++) {
        const known = this.effectsAt(passages.specificationsOf(texts.passageAt(at)));
        met |= effects[known + EFFECTS.met] ?? 0;
        contradicted |= effects[known + EFFECTS.failed] ?? 0;
        open |= effects[known + EFFECTS.open] ?? 0;
      }
      const failed = failing(met, contradicted, open);
      // A sentence that only mentions the product is no second product, so it does not excuse one that fails.
      if ((met | failed) === 0) hasSilentProduct ||= passages.kindOf(texts.passageAt(start)) !== SENTENCE;
      else if (best === 0 || (countBits(failed) - countBits(bestFailed) || countBits(bestMet) - countBits(met)) < 0) {
        best = mention;
        bestMet = met;
        bestFailed = failed;
      }
    }
    if (bestFailed !== 0 && hasSilentProduct) return;
    into.mentions[row] = best;
    into.met[row] = bestMet;
    into.failed[row] = bestFailed;
  }

  /** Where a list's row starts in the table of effects. */
  private effectsAt(specifications: number): number {
    const { effects } = this;
    const start = specifications * WIDTH;
    if (specifications === NO_SPECIFICATIONS || effects[start + IS_KNOWN] !== 0) return start;
    for (const offered of this.texts.specifications.at(specifications)) {
      this.requirements.forEach((requirement, bit) => {
        const column = start + EFFECTS[effectOn(requirement, offered)];
        effects[column] = (effects[column] ?? 0) | (1 << bit);
      });
    }
    effects[start + IS_KNOWN] = 1;
    return start;
  }
}
