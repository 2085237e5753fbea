import type { Sought } from "../words/coverage";
import type { PassageIndex } from "../words/passage-index";
import type { Reach, Resolver } from "../words/resolver";
import type { Word } from "./word";

/** A head word names the thing asked for, so a passage without it has missed more than its rarity says. */
const HEAD_WEIGHT = 1.5;

/** Resolves each distinct word against an index, and shares the query's weight out by rarity. */
export function seek(
  words: readonly Word[],
  index: PassageIndex,
  resolver: Resolver,
  reach: Reach,
  rarityOf: (term: string) => number,
): Sought[] {
  const matches = resolver.resolve(words, index, reach);
  const sought = words.flatMap(({ term, isHead, emphasis }, at) =>
    words.findIndex((word) => word.term === term) < at
      ? []
      : { term, matches: matches[at] ?? [], share: rarityOf(term) * emphasis * (isHead ? HEAD_WEIGHT : 1) },
  );
  const total = sought.reduce((sum, { share }) => sum + share, 0);
  return sought.map((each) => ({ ...each, share: each.share / total }));
}
