/** From 0 to 1. An insertion and a deletion each cost 1. */
export type SubstitutionCost<Item> = (a: Item, b: Item) => number;

/** The weight and the length of the editing path that is cheapest when each step is paid back `refund`. */
function cheapestPath(costs: Float64Array, rows: number, columns: number, refund: number): [number, number] {
  const weights = Float64Array.from({ length: columns + 1 }, (_, column) => column);
  const lengths = weights.slice();
  for (let row = 0; row < rows; row++) {
    let [diagonalWeight, diagonalLength] = [row, row];
    weights[0] = lengths[0] = row + 1;
    for (let column = 1; column <= columns; column++) {
      let [weight, length] = [diagonalWeight + (costs[row * columns + column - 1] ?? 0), diagonalLength + 1];
      [diagonalWeight, diagonalLength] = [weights[column] ?? 0, lengths[column] ?? 0];
      for (let from = column - 1; from <= column; from++) {
        const [otherWeight, otherLength] = [(weights[from] ?? 0) + 1, (lengths[from] ?? 0) + 1];
        if (otherWeight - refund * otherLength < weight - refund * length)
          [weight, length] = [otherWeight, otherLength];
      }
      weights[column] = weight;
      lengths[column] = length;
    }
  }
  return [weights[columns] ?? 0, lengths[columns] ?? 0];
}

/** Marzal and Vidal 1993: the least weight for each step over all editing paths, found by Dinkelbach's iteration. */
export function normalisedEditDistance<Item>(
  a: readonly Item[],
  b: readonly Item[],
  cost: SubstitutionCost<Item> = (x, y) => (x === y ? 0 : 1),
): number {
  if (a.length + b.length === 0) return 0;
  const costs = Float64Array.from(a.flatMap((x) => b.map((y) => cost(x, y))));
  for (let ratio = 1; ; ) {
    const [weight, length] = cheapestPath(costs, a.length, b.length, ratio);
    if (weight / length >= ratio - 1e-12) return ratio;
    ratio = weight / length;
  }
}
