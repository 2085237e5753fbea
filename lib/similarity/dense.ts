export function dotProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  let at = 0;
  // Four at a time: V8 does not unroll the loop, and checks both arrays afresh on every turn.
  for (const end = a.length - 3; at < end; at += 4) {
    sum +=
      (a[at] ?? 0) * (b[at] ?? 0) +
      (a[at + 1] ?? 0) * (b[at + 1] ?? 0) +
      (a[at + 2] ?? 0) * (b[at + 2] ?? 0) +
      (a[at + 3] ?? 0) * (b[at + 3] ?? 0);
  }
  for (; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** Scales a vector to length 1, in place. Zero stays zero. */
export function toUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dotProduct(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] = (vector[at] ?? 0) / length;
  return vector;
}
