import type { Combination } from "./runs";

export type Similarity<Item> = (queryItem: Item, headingItem: Item) => number;

type Rule = <Item>(query: readonly Item[], heading: readonly Item[], similarity: Similarity<Item>) => number;

export function average<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += measure(item);
  return total / (items.length || 1);
}

export function best<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let most = 0;
  for (const item of items) most = Math.max(most, measure(item));
  return most;
}

/** The equations of Runs 2 to 5 (Jiang 1998, 6.6.1). Each gives 0 when a list is empty. */
export const COMBINE: Record<Combination, Rule> = {
  "average-average": (query, heading, similarity) => average(query, (q) => average(heading, (h) => similarity(q, h))),
  "average-best": (query, heading, similarity) => average(query, (q) => best(heading, (h) => similarity(q, h))),
  "best-average": (query, heading, similarity) => average(heading, (h) => best(query, (q) => similarity(q, h))),
  "best-best": (query, heading, similarity) => best(query, (q) => best(heading, (h) => similarity(q, h))),
};
