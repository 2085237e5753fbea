import type { Shelf } from "./shelf";
import { TextList } from "./text-list";

/** Numbers distinct texts from 0, in order of arrival. */
export class Dictionary {
  readonly texts: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly stored: TextList;

  constructor(shelf: Shelf) {
    this.stored = new TextList(shelf);
    while (this.texts.length < this.stored.length) this.learn(this.stored.at(this.texts.length));
  }

  get size(): number {
    return this.texts.length;
  }

  numberOf(text: string): number | undefined {
    return this.numbers.get(text);
  }

  /** The text's number, which is `size` beforehand if it is new. */
  enrol(text: string): number {
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    this.stored.push(text);
    return this.learn(text);
  }

  private learn(text: string): number {
    this.numbers.set(text, this.texts.length);
    return this.texts.push(text) - 1;
  }
}
