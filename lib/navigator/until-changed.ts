import type { ListingIndex } from "@/lib/search/listing-index";
import { boundedMemo } from "@/lib/text/bounded-memo";

const MOST_KEPT = 200;

/** Remembers what was worked out from an index, by key, until one of its listings changes. */
export function untilChanged<Value>(
  compute: (index: ListingIndex, key: string) => Value,
): (index: ListingIndex, key: string) => Value {
  const kept = new WeakMap<ListingIndex, { version: number; recall(key: string): Value }>();
  return (index, key) => {
    let memo = kept.get(index);
    if (memo?.version !== index.version) {
      memo = { version: index.version, recall: boundedMemo(MOST_KEPT, (asked) => compute(index, asked)) };
      kept.set(index, memo);
    }
    return memo.recall(key);
  };
}
