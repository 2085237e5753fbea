import { type Dice, inTurn } from "./dice";
import type { SampleData } from "./sample-data";
import type { Sector } from "./sectors";

export interface Town {
  city: string;
  region: string | null;
  country: string;
  areaCode: string;
}

/** Places companies in real cities: by each region's share, and in their trade's hubs. */
export class Towns {
  /** By country, by ISO 3166-2 code, and under "" for the world. A region's towns recur as often as its share. */
  private readonly regionsIn = new Map<string, Town[][]>();
  private readonly placed = new Map<Sector, number>();

  constructor(
    cities: SampleData["cities"],
    private readonly dice: Dice,
  ) {
    for (const [code, [share, names]] of Object.entries(cities)) {
      const [country = "", region = null] = code.split("-");
      const towns = names.map((name): Town => {
        const [city = "", areaCode = ""] = name.split(/ (?=\d)/);
        return { city, region, country, areaCode };
      });
      for (const area of new Set(["", country, code])) {
        this.regionsIn.set(area, (this.regionsIn.get(area) ?? []).concat(Array<Town[]>(share).fill(towns)));
      }
    }
  }

  next(sector: Sector): Town {
    const turn = this.placed.get(sector) ?? 0;
    this.placed.set(sector, turn + 1);
    const { hubs, hubsOnly } = sector.trade;
    // Starting from the code keeps a trade's many small industries from all crowding into its first hub.
    const hubTurn = Number(sector.industry.code) + (hubsOnly ? turn : turn / 2);
    const area = hubs.length > 0 && Number.isInteger(hubTurn) ? inTurn(hubs, hubTurn) : "";
    return this.dice.pick(this.dice.pick(this.regionsIn.get(area) ?? []));
  }
}
