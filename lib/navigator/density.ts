import type { SicTree } from "@/lib/catalog/sic-tree";
import { childrenOf, parentOf, ROOT } from "./branches";
import type { CountAt } from "./roll-up";

/** Fewer results than this leave a buyer little to choose from. */
export const ENOUGH = 5;
/** More than this are not read. */
export const TOO_MANY = 100;
export const MOST_SPLITS = 5;

/**
 * The node nearest to `start`, itself included, that has enough companies; failing that, the nearest that has more
 * than `total`. A path climbs the tree, and may cross one link to a related node. At equal length a climb wins,
 * because it keeps the companies already found.
 */
export function shortestMove(
  sic: SicTree,
  start: string,
  total: number,
  { countAt, relatedTo }: { countAt: CountAt; relatedTo(code: string): string[] },
): string | undefined {
  const climb = sic.lineage(start).map(({ code }) => code);
  const byLength = [start, ...climb.flatMap((code) => [parentOf(sic, code), ...relatedTo(code)])];
  const moves = byLength.filter((code) => code !== ROOT);
  return moves.find((code) => countAt(code) >= ENOUGH) ?? moves.find((code) => countAt(code) > total);
}

/** What a term that holds `count` of `total` results tells of them, in Shannon's sense: 0 for none, and for all. */
export function information(count: number, total: number): number {
  return count > 0 ? (count / total) * Math.log(total / count) : 0;
}

interface Split {
  codes: string[];
  information: number;
}

/**
 * The few nodes under `start`, none under another, that tell most of the results. It is a knapsack over the tree:
 * each node gives its best split into at most 0, 1, 2... terms. Of nodes with the same companies the deepest wins.
 */
export function bestSplit(sic: SicTree, start: string, countAt: CountAt): string[] {
  const total = countAt(start);
  const nothing: Split = { codes: [], information: 0 };
  const better = (kept: Split, other: Split): Split => (other.information > kept.information + 1e-12 ? other : kept);
  const joined = (a: Split, b = nothing): Split => ({
    codes: [...a.codes, ...b.codes],
    information: a.information + b.information,
  });
  const splitsOf = (code: string): Split[] => {
    let splits: Split[] = Array(MOST_SPLITS + 1).fill(nothing);
    for (const child of childrenOf(sic, code).filter((each) => countAt(each) > 0)) {
      const own = splitsOf(child);
      splits = splits.map((_, terms, others) =>
        others
          .slice(0, terms + 1)
          .map((other, taken) => joined(other, own[terms - taken]))
          .reduce(better),
      );
    }
    const alone = { codes: [code], information: information(countAt(code), total) };
    return splits.map((split, terms) => (terms > 0 ? better(split, alone) : split));
  };
  return (splitsOf(start).at(-1) ?? nothing).codes.sort((a, b) => countAt(b) - countAt(a));
}
