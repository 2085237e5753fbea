import type { Product } from "@/lib/directory/profile";
import type { Dice } from "./dice";
import type { Offering } from "./offerings";
import type { Sector } from "./sectors";
import { sentenceCase } from "./wording";

/** How far apart in the catalogue's list a company's products may lie: like stands beside like, in ever shorter runs. */
const NEIGHBOURHOOD = 9;

/** Two to six products around one speciality, most often near the industry's centre, and one of a second industry. */
export function chooseOfferings(sector: Sector, second: Sector | undefined, dice: Dice): Offering[] {
  const { offerings } = sector;
  const start = Math.floor(dice.fraction() ** 3 * Math.max(0, offerings.length - 4));
  const [lead, ...near] = offerings.slice(start, start + (start < NEIGHBOURHOOD ? NEIGHBOURHOOD : 4));
  const chosen = [...(lead ? [lead] : []), ...dice.some(near, dice.between(1, 5))];
  const extra = second?.offerings.slice(0, 4).filter(({ name }) => chosen.every((each) => each.name !== name));
  return [...chosen, ...dice.some(extra ?? [], 1)];
}

export function drawAttributes(choices: Record<string, string[]>, dice: Dice): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const [name, values] of Object.entries(choices)) if (dice.chance(0.75)) attributes[name] = dice.pick(values);
  return attributes;
}

export function product(name: string, role: Product["role"], attributes: Product["attributes"] = {}): Product {
  return { name: sentenceCase(name), description: null, goodsCode: null, attributes, role };
}
