import type { IntList } from "./int-list";
import type { Shelf } from "./shelf";

/** A growing list of texts, in UTF-8 and outside the collector's heap. */
export class TextList {
  private readonly storage: IntList;
  private readonly ends: IntList;
  private buffer: Buffer;

  constructor(shelf: Shelf) {
    this.storage = shelf.list();
    this.ends = shelf.list();
    this.buffer = Buffer.from(this.storage.items.buffer);
  }

  get length(): number {
    return this.ends.length;
  }

  /** All the texts, end to end. It is replaced as the list grows. */
  get bytes(): Buffer {
    return this.buffer;
  }

  startOf(position: number): number {
    return position === 0 ? 0 : this.ends.at(position - 1);
  }

  push(text: string): void {
    const start = this.startOf(this.length);
    // A UTF-16 code unit takes three bytes at most.
    const room = start + 3 * text.length;
    this.storage.extendTo((room + 3) >>> 2);
    if (this.buffer.length !== this.storage.items.byteLength) this.buffer = Buffer.from(this.storage.items.buffer);
    this.ends.push(start + this.buffer.write(text, start));
  }

  at(position: number): string {
    return this.buffer.toString("utf8", this.startOf(position), this.ends.at(position));
  }

  /** In the order of code points. */
  compare(a: number, b: number): number {
    return this.buffer.compare(this.buffer, this.startOf(b), this.ends.at(b), this.startOf(a), this.ends.at(a));
  }
}
