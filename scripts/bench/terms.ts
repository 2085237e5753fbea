import { loadCatalog } from "@/lib/catalog/catalog";
import type { Dice } from "@/lib/samples/dice";

/** Every term of the built-in catalogue once, in random order. */
export function shuffledTerms(dice: Dice): string[] {
  return dice.shuffled([...new Set(loadCatalog().sic.industries.flatMap(({ terms }) => terms))]);
}
