import { IntList } from "./int-list";

/**
 * Many growing lists of integers in one array. Most terms occur once or twice, and an array apiece would cost more than
 * their postings. A full list moves to the end with twice the room.
 */
export class Postings {
  private pool = new Int32Array(1024);
  private used = 0;
  private readonly starts = new IntList();
  private readonly lengths = new IntList();

  addList(): void {
    this.starts.push(0);
    this.lengths.push(0);
  }

  lengthOf(list: number): number {
    return this.lengths.at(list);
  }

  /** It stays as it is whatever is pushed later. */
  view(list: number): Int32Array {
    const start = this.starts.at(list);
    return this.pool.subarray(start, start + this.lengthOf(list));
  }

  push(list: number, value: number): void {
    const length = this.lengthOf(list);
    // A list's room is the power of two at or above its length.
    if ((length & (length - 1)) === 0) this.move(list, Math.max(1, 2 * length));
    this.pool[this.starts.at(list) + length] = value;
    this.lengths.items[list] = length + 1;
  }

  private move(list: number, room: number): void {
    if (this.used + room > this.pool.length) {
      const larger = new Int32Array(Math.ceil((this.used + room) * 1.5));
      larger.set(this.pool);
      this.pool = larger;
    }
    const start = this.starts.at(list);
    this.pool.copyWithin(this.used, start, start + this.lengthOf(list));
    this.starts.items[list] = this.used;
    this.used += room;
  }
}
