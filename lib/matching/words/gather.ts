import { scratch } from "./scratch";

const gathered = scratch(Int32Array);

/**
 * The values at some positions, until the next call, which may take them as its positions.
 * A position is read from above its lowest `shift` bits.
 *
 * A loop that does nothing else lets the processor wait for many values at once. One that branches or stores by each
 * value waits for them in turn, which takes three times as long in a large array.
 */
export function gather(values: Int32Array, positions: Int32Array, shift = 0): Int32Array {
  const found = gathered(positions.length).subarray(0, positions.length);
  for (let at = 0; at < found.length; at++) found[at] = values[(positions[at] ?? 0) >>> shift] ?? 0;
  return found;
}
