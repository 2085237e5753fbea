import { IntList } from "./int-list";

/**
 * Hands out the lists in which an index keeps all that it knows. Constructors ask for theirs in a fixed order, so an
 * index made on a shelf that holds another's lists carries on where that one stood. That is all there is to a snapshot.
 */
export class Shelf {
  private taken = 0;

  constructor(readonly lists: IntList[] = []) {}

  list(): IntList {
    const list = this.lists[this.taken] ?? new IntList();
    this.lists[this.taken++] = list;
    return list;
  }
}
