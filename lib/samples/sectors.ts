import type { Industry, SicTree } from "@/lib/catalog/sic-tree";
import { words } from "@/lib/text/tokens";
import type { Dice } from "./dice";
import { type Offering, offeringsOf } from "./offerings";
import type { SampleData, Trade } from "./sample-data";

/** An industry with what it takes to make up its companies. */
export interface Sector {
  industry: Industry;
  trade: Trade;
  /** In the catalogue's order: the most central first, and like beside like. */
  offerings: Offering[];
  /** Industries that one of its companies might also be in. */
  related: Sector[];
}

/** Industries are dealt in rounds of this many companies, each round covering all that are not optional. */
const ROUND = 3000;
const LEAST_IN_ROUND = 2;

function tradeOf(code: string, trades: readonly Trade[]): Trade | undefined {
  if (!code) return undefined;
  return trades.find(({ sic }) => sic.includes(code)) ?? tradeOf(code.slice(0, -1), trades);
}

/** The last words of an industry's central products: sharing one is a better sign of kinship than the tree alone. */
function headNouns({ offerings }: Sector): string[] {
  return offerings.slice(0, 6).flatMap(({ name }) => words(name).slice(-1));
}

export function sectorsOf(sic: SicTree, { trades, specifications }: SampleData): Sector[] {
  const sectors = sic.industries.flatMap((industry): Sector[] => {
    const trade = tradeOf(industry.code, trades);
    return trade ? [{ industry, trade, offerings: offeringsOf(industry, specifications), related: [] }] : [];
  });
  for (const sector of sectors) {
    const { industry, trade } = sector;
    const heads = headNouns(sector);
    const isKin = (other: Sector): boolean =>
      other.industry.naics[0] === industry.naics[0] || headNouns(other).some((head) => heads.includes(head));
    sector.related = sectors.filter(
      (other) =>
        other !== sector &&
        other.trade === trade &&
        other.industry.parent === industry.parent &&
        other.industry.type === industry.type &&
        isKin(other),
    );
  }
  return sectors;
}

/** One sector for each company, without end. Shares are dealt by systematic sampling, so no seed starves a sector. */
export function* dealSectors(sectors: readonly Sector[], dice: Dice): Generator<Sector, never> {
  const weight = ({ industry, trade }: Sector): number => trade.weight * industry.terms.length ** 1.5;
  const assured = sectors.flatMap((sector) => Array<Sector>(sector.trade.optional ? 0 : LEAST_IN_ROUND).fill(sector));
  const perWeight = (ROUND - assured.length) / sectors.reduce((sum, sector) => sum + weight(sector), 0);
  for (;;) {
    const round = [...assured];
    let due = dice.fraction();
    for (const sector of sectors) {
      for (due += weight(sector) * perWeight; due >= 1; due--) round.push(sector);
    }
    yield* dice.shuffled(round);
  }
}
