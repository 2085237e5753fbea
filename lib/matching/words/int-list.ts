/** A growing list of 32-bit integers: half the memory of an array of numbers, and none for the collector to trace. */
export class IntList {
  /** The storage; only the first `length` items count. It is replaced as the list grows. */
  items: Int32Array = new Int32Array(4);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(this.length + 1);
    this.items[this.length++] = value;
  }

  /** Lengthens the list with zeros, if it is shorter. */
  extendTo(length: number): void {
    if (length > this.items.length) this.reserve(length);
    this.length = Math.max(this.length, length);
  }

  at(position: number): number {
    return this.items[position] ?? 0;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  /** Makes room for more than so many items. Room to spare costs no memory until it is written to. */
  reserve(length: number): void {
    const larger = new Int32Array(Math.ceil(length * 1.5));
    larger.set(this.view());
    this.items = larger;
  }
}
