import { loadCatalog } from "@/lib/catalog/catalog";
import { Dice } from "@/lib/samples/dice";
import { MAX_QUERY_LENGTH } from "@/lib/search/query";
import type { DataFolder } from "../eval/sets";
import { type Figure, timeEach } from "./figures";
import { getBody } from "./requests";
import { shuffledTerms } from "./terms";

/** Query strings by kind. None comes twice, and those for warming up are not among the timed ones. */
export type RequestMix = { kind: string; warmUp: string[]; queries: string[] }[];

const WARM_UP = 10;
const TIMED = 80;
const ROUTES = { search: { name: "Search", target: 20 }, suggest: { name: "Suggestions", target: 10 } };

const REQUIREMENTS = ["purity at least 99.5%", "25 kg bags", "under $900 per ton", "delivery in 2 weeks", "1/2 inch"];
const CONSTRAINTS = ["with over 50 employees", "with sales above $5M", "with ISO 9001, 10+ years in business"];
const REGIONS = ["New England", "the Midwest", "North America", "the EU", "Ohio or Michigan"];

/** By kind: draws a request's parameters. */
type Draws = Record<string, () => Record<string, string>>;

function mixOf(draws: Draws): RequestMix {
  return Object.entries(draws).map(([kind, draw]) => {
    const distinct = new Set<string>();
    while (distinct.size < WARM_UP + TIMED) distinct.add(String(new URLSearchParams(draw())));
    const queries = [...distinct];
    return { kind, warmUp: queries.splice(0, WARM_UP), queries };
  });
}

export function searchMix(folder: DataFolder): RequestMix {
  const dice = new Dice(1);
  const terms = shuffledTerms(dice);
  const lines = dice.shuffled([...new Set(folder.rows("eval/purchase-lines.csv").map(({ text }) => text))]);
  const companies = folder.rows("companies/companies.csv").filter(({ city, region }) => city && region);
  const term = (): string => terms.pop() ?? "";
  const fields: Draws = {
    industry: () => ({ industry: term() }),
    product: () => ({ product: (dice.chance(0.5) ? lines.pop()?.slice(0, MAX_QUERY_LENGTH) : undefined) ?? term() }),
    // Of one industry, as a buyer's would be.
    "industry and product": () => {
      const [industry = "", product = ""] = dice.some(dice.pick(loadCatalog().sic.industries).terms, 2);
      return { industry, product };
    },
  };

  function place(): string {
    const { city, region, country } = dice.pick(companies);
    return dice.pick([`${city}, ${region}`, `${region}, ${country}`]);
  }

  const radius = (): string => {
    const { city, region } = dice.pick(companies);
    return `within ${dice.pick([25, 100, 250])} miles of ${city}, ${region}`;
  };
  const sentences: Draws = {
    "sentence with requirements": () => ({ q: `${term()}, ${dice.some(REQUIREMENTS, 2).join(", ")}` }),
    "sentence with constraints": () => ({ q: `manufacturers of ${term()} ${dice.pick(CONSTRAINTS)}` }),
    "sentence with a region": () => ({ q: `${term()} in ${dice.pick(REGIONS)}` }),
    "sentence with a radius": () => ({ q: `${term()} ${radius()}` }),
    "sentence sorted by distance": () => ({ q: `${term()} ${radius()}`, sort: "distance" }),
    "sentence sorted by size": () => ({ q: `${term()} in ${dice.pick(REGIONS)}`, sort: "size" }),
    "sentence sorted by name": () => ({ q: `${term()} in ${dice.pick(REGIONS)}`, sort: "name" }),
  };
  const placed = Object.entries(fields).map(([name, draw]) => [
    `${name}, with a place`,
    () => ({ ...draw(), location: place() }),
  ]);
  return mixOf({ ...fields, ...Object.fromEntries(placed), ...sentences });
}

/** What has been typed of terms, names and places, from the first letter on. */
export function suggestionMix(folder: DataFolder): RequestMix {
  const dice = new Dice(4);
  const terms = shuffledTerms(dice);
  const companies = folder.rows("companies/companies.csv").filter(({ city }) => city);
  const begun = (text = ""): string => text.slice(0, dice.between(1, 12));
  return mixOf({
    "term in the one box": () => ({ q: begun(dice.pick(terms)) }),
    "company in the one box": () => ({ q: begun(dice.pick(companies).name) }),
    "end of a sentence": () => ({ q: `${dice.pick(terms)} in ${begun(dice.pick(companies).city)}` }),
    "industry field": () => ({ field: "industry", q: begun(dice.pick(terms)) }),
    "product field": () => ({ field: "product", q: begun(dice.pick(terms)) }),
    "location field": () => ({ field: "location", q: begun(dice.pick(companies).city) }),
  });
}

export async function timeRequests(
  url: string,
  route: keyof typeof ROUTES,
  mix: RequestMix,
  layer: string,
): Promise<Figure[]> {
  const { name, target } = ROUTES[route];
  const ask = (query: string): Promise<string> => getBody(`${url}/api/v1/${route}?${query}`);
  for (const query of mix.flatMap(({ warmUp }) => warmUp)) await ask(query);
  // The kinds are interleaved, so that none gains from running last on a warmer server.
  const order = new Dice(2).shuffled(mix.flatMap(({ kind, queries }) => queries.map((query) => ({ kind, query }))));
  const times = await timeEach(order, ({ query }) => ask(query));
  return [
    { name: `${name} over HTTP, ${layer}`, times, target },
    ...mix.map(({ kind }) => ({
      name: `- ${kind}`,
      times: times.filter((_, at) => order[at]?.kind === kind),
      target,
    })),
  ];
}
