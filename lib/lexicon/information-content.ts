/** Counts above this are frequent enough to stand as they are (Katz's usual cut-off). */
const RELIABLE_COUNT = 5;

/**
 * Good-Turing adjusted counts, r* = (r + 1) n(r+1) / n(r), where n(r) items were seen r times (Jiang 1998, 4.8.2).
 * Unseen items get a share of the mass, so that every concept has finite information content.
 */
export function goodTuring(counts: readonly number[]): number[] {
  const timesSeen = new Map<number, number>();
  for (const count of counts) timesSeen.set(count, (timesSeen.get(count) ?? 0) + 1);
  return counts.map((count) => {
    const next = timesSeen.get(count + 1);
    if (count > RELIABLE_COUNT || next === undefined) return count || 1 / counts.length;
    return ((count + 1) * next) / (timesSeen.get(count) ?? 1);
  });
}

/** A concept and all above it, each once however many paths lead there, nearest first. */
export function ancestry(parentsOf: (concept: number) => readonly number[], concept: number): number[] {
  const found = [concept];
  for (const member of found) {
    for (const parent of parentsOf(member)) if (!found.includes(parent)) found.push(parent);
  }
  return found;
}

/** IC(c) = -log2 P(c), where P(c) counts c and everything that it subsumes (Jiang 1998, equation 4.1). */
export function informationContent(hypernyms: readonly (readonly number[])[], counts: readonly number[]): number[] {
  const subsumed = counts.map(() => 0);
  let total = 0;
  counts.forEach((count, concept) => {
    total += count;
    for (const above of ancestry((each) => hypernyms[each] ?? [], concept))
      subsumed[above] = (subsumed[above] ?? 0) + count;
  });
  return subsumed.map((count) => Math.log2(total / count));
}
