/** From 0 to 1. An insertion and a deletion each cost 1. */
export type SubstitutionCost<Item> = (a: Item, b: Item) => number;

/** One operation of an editing path. A deletion has no `b`, an insertion no `a`. */
export interface Edit<Item> {
  a?: Item;
  b?: Item;
  cost: number;
}

const [SUBSTITUTE, DELETE, INSERT] = [0, 1, 2];

function binary<Item>(a: Item, b: Item): number {
  return a === b ? 0 : 1;
}

/** Zaki 2003, 4.2.1: how many distinct items the two share, in any order. */
export function matchingCoefficient<Item>(a: readonly Item[], b: readonly Item[]): number {
  const others = new Set(b);
  return [...new Set(a)].filter((item) => others.has(item)).length;
}

/** Zaki 2003, 4.2.2: the mean similarity of the items at each position. `a b c` and `a x c` give 2/3. */
export function alignedPairwise<Item>(
  a: readonly Item[],
  b: readonly Item[],
  cost: SubstitutionCost<Item> = binary,
): number {
  const similarity = a.reduce((sum, item, at) => (at < b.length ? sum + 1 - cost(item, b[at] as Item) : sum), 0);
  return similarity / Math.max(a.length, b.length, 1);
}

/** Finds editing paths between two sequences. The work grows with the product of their lengths. */
class Editor<Item> {
  private readonly costs: Float64Array;
  /** By pair of prefixes: the last move of their cheapest path. */
  private readonly moves: Uint8Array;

  constructor(
    private readonly a: readonly Item[],
    private readonly b: readonly Item[],
    cost: SubstitutionCost<Item>,
  ) {
    this.costs = new Float64Array(a.length * b.length);
    for (let at = 0; at < this.costs.length; at++)
      this.costs[at] = cost(a[Math.floor(at / b.length)] as Item, b[at % b.length] as Item);
    this.moves = new Uint8Array(this.costs.length);
  }

  /** The cheapest path when every step is paid back `refund`. */
  cheapest(refund: number): Edit<Item>[] {
    const { a, b, costs, moves } = this;
    const gap = 1 - refund;
    const totals = new Float64Array(b.length + 1).map((_, column) => column * gap);
    for (let row = 0, at = 0; row < a.length; row++) {
      let diagonal = totals[0] ?? 0;
      totals[0] = diagonal + gap;
      for (let column = 1; column <= b.length; column++, at++) {
        const substituted = diagonal + (costs[at] ?? 0) - refund;
        diagonal = totals[column] ?? 0;
        const least = Math.min(substituted, diagonal + gap, (totals[column - 1] ?? 0) + gap);
        moves[at] = least === substituted ? SUBSTITUTE : least === diagonal + gap ? DELETE : INSERT;
        totals[column] = least;
      }
    }
    const path: Edit<Item>[] = [];
    for (let row = a.length, column = b.length; row + column > 0;) {
      const at = (row - 1) * b.length + column - 1;
      const move = row === 0 ? INSERT : column === 0 ? DELETE : moves[at];
      const cost = move === SUBSTITUTE ? (costs[at] ?? 0) : 1;
      path.push({ a: move === INSERT ? undefined : a[--row], b: move === DELETE ? undefined : b[--column], cost });
    }
    return path.reverse();
  }
}

function weightOf<Item>(path: readonly Edit<Item>[]): number {
  return path.reduce((sum, { cost }) => sum + cost, 0);
}

/** Levenshtein's: the least weight of an editing path. `kitten` to `sitting` is 3. */
export function editDistance<Item>(
  a: readonly Item[],
  b: readonly Item[],
  cost: SubstitutionCost<Item> = binary,
): number {
  return weightOf(new Editor(a, b, cost).cheapest(0));
}

/**
 * Marzal and Vidal 1993: the editing path with the least weight for each step, which need not be the lightest one.
 * Dinkelbach's iteration finds it, in two or three rounds as a rule.
 */
export function align<Item>(
  a: readonly Item[],
  b: readonly Item[],
  cost: SubstitutionCost<Item> = binary,
): { distance: number; path: Edit<Item>[] } {
  const editor = new Editor(a, b, cost);
  let path = editor.cheapest(0);
  for (;;) {
    const distance = weightOf(path) / Math.max(path.length, 1);
    const next = editor.cheapest(distance);
    if (!(weightOf(next) / next.length < distance - 1e-12)) return { distance, path };
    path = next;
  }
}

/** From 0 to 1. `a b` to `b a` is 2/3, by a path of three steps, where the edit distance over its length is 1. */
export function normalisedEditDistance<Item>(
  a: readonly Item[],
  b: readonly Item[],
  cost?: SubstitutionCost<Item>,
): number {
  return align(a, b, cost).distance;
}
