import type { Industry } from "@/lib/catalog/sic-tree";
import type { Specification } from "./sample-data";

/** A catalogue term that a company can list as its product. */
export interface Offering {
  name: string;
  /** Work done to order, not goods. */
  isWork: boolean;
  /** The values that each attribute may take. */
  attributes: Record<string, string[]>;
}

/** The catalogue also names kinds of business ("machine shops", "meat packers"), which nobody sells. */
const ESTABLISHMENT = new RegExp(
  `\\b(${`shops stores plants mills factories foundries refineries smelters companies firms agencies businesses houses
  manufacturers makers producers processors packers fabricators builders contractors converters suppliers dealers
  dealerships distributors wholesalers retailers merchants traders brokers importers exporters jobbers publishers farms
  ranches growers orchards mines quarries yards centers studios laboratories labs bureaus offices operations operators
  providers terminals outlets bakeries breweries wineries distilleries dairies creameries canneries tanneries sawmills
  shipyards boatyards slaughterhouses abattoirs bottlers roasters molders finishers refiners hatcheries nurseries
  feedlots plantations fisheries showrooms lumberyards pits works`.replace(/\s+/g, "|")})$`,
);
/** Where no goods are sold, these endings are people: "plumbers", "consultants". */
const PRACTITIONER = /(ers|ors|ists|ants|ians|ents|ects|eys|men)$/;
const WORK = /(ing|services?|repairs?|fabrication|assembly|treatment|work|EDM|passivation|restoration|conversions?)$/;
const GOODS_IN_ING =
  /(tub|floor|cloth|sid|roof|fenc|bedd|light|webb|shelv|rack|pip|sheet|packag|deck|nett|strapp|belt)ing$/;

const SELLS_GOODS = new Set(["agriculture", "mining", "manufacturing", "wholesale", "retail"]);
/** Printing, heat treating and plating are filed under manufacturing, but work on the customer's goods. */
const JOB_WORK = /^(226|275|279|3398|347)/;

export function offeringsOf(industry: Industry, specifications: readonly Specification[]): Offering[] {
  const { code, type, terms } = industry;
  const sellsGoods = SELLS_GOODS.has(type);
  const namesPeople = !sellsGoods && type !== "rental";
  const sold = terms.filter((term) => !ESTABLISHMENT.test(term) && !(namesPeople && PRACTITIONER.test(term)));
  const fitting = specifications.filter(({ sic }) => sic.some((prefix) => code.startsWith(prefix)));
  return (sold.length >= 2 ? sold : terms).map((name) => {
    const isWork = !sellsGoods || JOB_WORK.test(code) || (WORK.test(name) && !GOODS_IN_ING.test(name));
    const specification = fitting.find(({ named, work }) => (work || !isWork) && named.test(name));
    return { name, isWork, attributes: specification?.attributes ?? {} };
  });
}
