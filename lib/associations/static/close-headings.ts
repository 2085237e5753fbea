import { RUN } from "@/lib/matching/model/heading-index";
import type { MatcherParts } from "@/lib/matching/model/matcher-parts";
import { SLOT_BITS } from "@/lib/matching/words/passage-index";
import type { Reach } from "@/lib/matching/words/resolver";
import { goodsIn, type HeadingProfile } from "./heading-profile";

/** How near an industry's headings come to a profile. */
export interface Closeness {
  /** The cosine of their tf-idf vectors, in which a synonym, or a broader or narrower word, is a weaker match. */
  cosine: number;
  /** The profile's terms that add much to the cosine, with what each adds. */
  terms: { term: string; part: number }[];
  /** The profile's headings whose goods it names too. */
  goods: string[];
}

const REACH: Reach = { distant: true, weakest: 0.5 };
/** Only the weightiest terms are worth the look-up of their near words. */
const EXPANDED_TERMS = 6;
/** A phrase that occurs more often says nothing of any one industry. */
const MOST_OCCURRENCES = 600;
const TELLING_PART = 0.015;

/** By position among the industries, for those that share a telling term or some goods with the profile. */
export function closeHeadings({ evidence, resolver }: MatcherParts, profile: HeadingProfile): Map<number, Closeness> {
  const { index } = evidence;
  const close = new Map<number, Closeness>();
  const closenessOf = (industry: number): Closeness => {
    return close.getOrInsertComputed(industry, () => ({ cosine: 0, terms: [], goods: [] }));
  };

  const matchesOf = resolver.memoFor(index.passages, REACH);
  const cosines = new Float32Array(index.industries.length);
  const countedFor = new Int16Array(index.industries.length).fill(-1);
  profile.terms.forEach(({ term, weight, isShown }, rank) => {
    const matches =
      rank < EXPANDED_TERMS ? matchesOf(term) : [{ terms: [term], strength: 1, postings: index.passages.find([term]) }];
    const rarity = index.rarityOf(term);
    for (const match of matches) {
      const runs = index.runsOf(match);
      const matchWeight = weight * match.strength * Math.min(rarity, index.rarityOf(match.terms.join(" ")));
      for (let run = 0; run < runs.length; run += RUN.width) {
        const industry = runs[run + RUN.industry] ?? 0;
        // Matches come strongest first, and an industry answers each term once.
        if (countedFor[industry] === rank) continue;
        countedFor[industry] = rank;
        const count = (runs[run + RUN.end] ?? 0) - (runs[run + RUN.start] ?? 0);
        const part = (matchWeight * (1 + Math.log(count))) / (index.industryNorm[industry] ?? 1);
        cosines[industry] = (cosines[industry] ?? 0) + part;
        if (isShown && part >= TELLING_PART) closenessOf(industry).terms.push({ term, part });
      }
    }
  });

  const seen = new Set<string>();
  for (const { text, terms } of profile.goods) {
    if (seen.has(terms.join(" "))) continue;
    seen.add(terms.join(" "));
    const postings = index.passages.find(terms);
    let last = -1;
    for (const posting of postings.length > MOST_OCCURRENCES ? [] : postings) {
      const passage = posting >>> SLOT_BITS;
      const industry = index.industryOf.at(passage);
      if (!index.headings[passage] || industry === last || goodsIn(index, passage).length > terms.length) continue;
      last = industry;
      closenessOf(industry).goods.push(text);
    }
  }
  for (const [industry, closeness] of close) closeness.cosine = cosines[industry] ?? 0;
  return close;
}
