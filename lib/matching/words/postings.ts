import type { IntList } from "./int-list";
import type { Shelf } from "./shelf";

function roomFor(length: number): number {
  return length + 2 + (length >>> (length < 256 ? 0 : 2));
}

/**
 * Many growing lists of integers in one array. Most terms occur once or twice, and an array apiece would cost more than
 * their postings. A full list moves to the end with more room, and a full array is packed into a new one.
 */
export class Postings {
  private readonly pool: IntList;
  private readonly starts: IntList;
  private readonly lengths: IntList;
  private readonly rooms: IntList;

  constructor(shelf: Shelf) {
    this.pool = shelf.list();
    this.starts = shelf.list();
    this.lengths = shelf.list();
    this.rooms = shelf.list();
  }

  /** How many lists there are. */
  get size(): number {
    return this.starts.length;
  }

  addList(): number {
    this.lengths.push(0);
    this.rooms.push(0);
    this.starts.push(0);
    return this.size - 1;
  }

  lengthOf(list: number): number {
    return this.lengths.at(list);
  }

  lastOf(list: number): number | undefined {
    const length = this.lengthOf(list);
    return length === 0 ? undefined : this.pool.at(this.starts.at(list) + length - 1);
  }

  /** It stays as it is whatever is pushed later. */
  view(list: number): Int32Array {
    const start = this.starts.at(list);
    return this.pool.items.subarray(start, start + this.lengthOf(list));
  }

  push(list: number, value: number): void {
    const length = this.lengthOf(list);
    if (length === this.rooms.at(list)) this.move(list, roomFor(length));
    this.pool.items[this.starts.at(list) + length] = value;
    this.lengths.items[list] = length + 1;
  }

  private move(list: number, room: number): void {
    const { pool } = this;
    if (pool.length + room > pool.items.length) this.pack(room);
    const start = this.starts.at(list);
    pool.items.copyWithin(pool.length, start, start + this.lengthOf(list));
    this.starts.items[list] = pool.length;
    this.rooms.items[list] = room;
    pool.length += room;
  }

  private pack(spare: number): void {
    const needed = this.rooms.view().reduce((sum, room) => sum + room, spare);
    const [old, packed] = [this.pool.items, new Int32Array(1024 + Math.ceil(needed * 1.5))];
    let used = 0;
    for (let list = 0; list < this.size; list++) {
      const start = this.starts.at(list);
      for (let at = 0, length = this.lengthOf(list); at < length; at++) packed[used + at] = old[start + at] ?? 0;
      this.starts.items[list] = used;
      used += this.rooms.at(list);
    }
    this.pool.items = packed;
    this.pool.length = used;
  }
}
