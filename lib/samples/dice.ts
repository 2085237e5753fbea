import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** Seeded choices: the same seed gives the same ones on every machine. */
export class Dice {
  private readonly generator: RandomGenerator;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat32(this.generator);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both bounds are included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return inTurn(items, this.between(0, items.length - 1));
  }

  /** Up to `count` different items, in random order. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    return Array.from({ length: Math.min(count, left.length) }, () => {
      const at = this.between(0, left.length - 1);
      const item = inTurn(left, at);
      left[at] = inTurn(left, left.length - 1);
      left.pop();
      return item;
    });
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return this.some(items, items.length);
  }
}

/** The item whose turn it is, starting again after the last. */
export function inTurn<Item>(items: readonly Item[], turn: number): Item {
  const item = items[turn % items.length];
  if (item === undefined) throw new RangeError("There is nothing to choose from.");
  return item;
}
