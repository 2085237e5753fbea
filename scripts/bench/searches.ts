import { loadCatalog } from "@/lib/catalog/catalog";
import { Dice } from "@/lib/samples/dice";
import { MAX_QUERY_LENGTH } from "@/lib/search/query";
import type { DataFolder } from "../eval/sets";
import { type Figure, timeEach } from "./figures";
import { getBody } from "./processes";
import { shuffledTerms } from "./terms";

/** Query strings by kind. None comes twice, and those for warming up are not among the timed ones. */
export type SearchMix = { kind: string; warmUp: string[]; queries: string[] }[];

const WARM_UP = 10;
const TIMED = 80;
const TARGET_MS = 30;

function distinct(count: number, draw: () => Record<string, string>): string[] {
  const queries = new Set<string>();
  while (queries.size < count) queries.add(String(new URLSearchParams(draw())));
  return [...queries];
}

export function searchMix(folder: DataFolder): SearchMix {
  const dice = new Dice(1);
  const terms = shuffledTerms(dice);
  const lines = dice.shuffled([...new Set(folder.rows("eval/purchase-lines.csv").map(({ text }) => text))]);
  const companies = folder.rows("companies/companies.csv").filter(({ city, region }) => city && region);
  const term = (): string => terms.pop() ?? "";
  const fields: Record<string, () => Record<string, string>> = {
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

  return Object.entries(fields).flatMap(([name, draw]) =>
    [false, true].map((hasPlace) => {
      const queries = distinct(WARM_UP + TIMED, () => ({ ...draw(), ...(hasPlace && { location: place() }) }));
      return { kind: hasPlace ? `${name}, with a place` : name, warmUp: queries.splice(0, WARM_UP), queries };
    }),
  );
}

export async function timeSearches(url: string, mix: SearchMix, layer: string): Promise<Figure[]> {
  const search = (query: string): Promise<string> => getBody(`${url}/api/v1/search?${query}`);
  for (const query of mix.flatMap(({ warmUp }) => warmUp)) await search(query);
  // The kinds are interleaved, so that none gains from running last on a warmer server.
  const order = new Dice(2).shuffled(mix.flatMap(({ kind, queries }) => queries.map((query) => ({ kind, query }))));
  const times = await timeEach(order, ({ query }) => search(query));
  return [
    { name: `Search over HTTP, ${layer}`, times, target: TARGET_MS },
    ...mix.map(({ kind }) => ({
      name: `- ${kind}`,
      times: times.filter((_, at) => order[at]?.kind === kind),
      target: TARGET_MS,
    })),
  ];
}
