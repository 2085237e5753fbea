/** Remembers what a function gave for up to `most` keys, then starts afresh. A hit costs one lookup, unlike an LRU's. */
export function boundedMemo<Value>(most: number, compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= most) known.clear();
      // A copy, because a piece of a string keeps the whole of it in memory.
      const copy = key.length < 13 ? key : ` ${key}`.slice(1);
      value = compute(copy);
      known.set(copy, value);
    }
    return value;
  };
}
