import type { Profile } from "@/lib/directory/profile";
import { KM_PER_MILE } from "@/lib/geography/distance";
import { locationText } from "@/lib/geography/location-text";
import type { Dice } from "@/lib/samples/dice";
import { isFunctionWord } from "@/lib/text/function-words";
import { words } from "@/lib/text/tokens";
import { shuffledTerms } from "../terms";
import { type PeerListing, peerListing } from "./listings";

/** One filter in three tongues. */
interface Condition {
  fields: Record<string, string>;
  meilisearch: string;
  sql: string;
}

/** One search, as every engine is asked it. */
export interface Question {
  kind: string;
  words: string;
  /** EID's field for the words. */
  field: "product" | "industry" | "q";
  condition?: Condition;
  offset: number;
}

const REQUIREMENTS = ["delivery in 2 weeks", "25 kg bags", "FOB", "need 500 pieces", "net 30", "1/2 inch"];
const COMMON_WORDS = 400;
const PAGE = 20;

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

function holding(column: string, value: string, fields: Record<string, string>): Condition {
  return { fields, meilisearch: `${column} = ${JSON.stringify(value)}`, sql: `${quoted(value)} = ANY("${column}")` };
}

function between(column: string, min: number, max: number, fields: Record<string, string>): Condition {
  return { fields, meilisearch: `${column} ${min} TO ${max}`, sql: `${column} BETWEEN ${min} AND ${max}` };
}

/** Each draws a filter that the listing passes, so that places and industries come up as often as they are listed. */
function conditions(dice: Dice): Record<string, (profile: Profile, peer: PeerListing) => Condition | undefined> {
  const thisYear = new Date().getFullYear();
  return {
    "state or country": ({ country, region }, { area }) => ({
      fields: { location: locationText(area.includes("-") ? { country, region } : { country }) },
      meilisearch: `area = ${JSON.stringify(area)}`,
      sql: `area = ${quoted(area)}`,
    }),
    radius: (profile, { _geo: point }) => {
      const miles = dice.pick([25, 50, 100, 250]);
      const km = miles * KM_PER_MILE;
      if (!point) return undefined;
      return {
        fields: { location: `within ${miles} miles of ${locationText(profile)}` },
        meilisearch: `_geoRadius(${point.lat}, ${point.lng}, ${Math.round(1000 * km)})`,
        sql: `(lat - ${point.lat}) ^ 2 + ((lng - ${point.lng}) * cosd(${point.lat})) ^ 2 < ${(km / 111.2) ** 2}`,
      };
    },
    "SIC code": (_, { majorGroups: [sic = ""] }) => holding("majorGroups", sic, { sic }),
    "business type": (_, { types: [type = ""] }) => holding("types", type, { type }),
    employees: (_, { employees }) =>
      between("employees", employees, 3 * employees, { employees: `${employees}-${3 * employees}` }),
    sales: ({ annualSales }) => {
      const [min, max] = [annualSales ?? 0, dice.between(2, 9) * (annualSales ?? 0)];
      return between("sales", min, max, { sales: `${min}-${max}` });
    },
    years: ({ yearFounded }) => between("founded", 0, yearFounded ?? 0, { years: `${thisYear - (yearFounded ?? 0)}+` }),
    certification: ({ certifications: [certification] }) =>
      certification ? holding("certifications", certification, { certification }) : undefined,
  };
}

function commonWords(sample: readonly Profile[]): string[] {
  const counts = new Map<string, number>();
  for (const word of sample.flatMap(({ products }) => products.flatMap(({ name }) => words(name))))
    if (!isFunctionWord(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMON_WORDS)
    .map(([word]) => word);
}

/** Gives so many of each kind, shuffled together, each time that it is called. No question comes twice. */
export function questioner(sample: readonly Profile[], dice: Dice): (ofEachKind: number) => Question[] {
  const terms = shuffledTerms(dice);
  const common = commonWords(sample);
  const sellers = sample.filter(({ products }) => products.length > 0);
  const filters = conditions(dice);
  const offered = (profile = dice.pick(sellers)): string => profile.products[0]?.name.toLowerCase() ?? "";
  const nearPage = (): number => PAGE * dice.between(0, 9);
  const filtered = (draw: (typeof filters)[string]): Partial<Question> | undefined => {
    const profile = dice.pick(sellers);
    const condition = draw(profile, peerListing(profile, 0));
    return condition && { condition, words: offered(profile) };
  };
  const draws: Record<string, () => Partial<Question> | undefined> = {
    "rare words": () => ({ words: dice.pick(terms) }),
    "a product that is listed": () => ({ words: offered() }),
    "a common word": () => ({ words: dice.pick(common), offset: nearPage() }),
    "the industry field": () => ({ words: offered(), field: "industry" }),
    "the one box": () => ({ words: offered(), field: "q" }),
    "a company's name": () => ({ words: dice.pick(sample).name }),
    attributes: () => ({ words: `${offered()}, ${dice.pick(REQUIREMENTS)}` }),
    "a deep page": () => ({ words: dice.pick(common), offset: PAGE * dice.between(25, 49) }),
    "no words": () => ({ offset: dice.between(0, 980) }),
    "no words, one filter": () => {
      const drawn = filtered(dice.pick(Object.values(filters)));
      return drawn && { ...drawn, words: "", offset: nearPage() };
    },
    ...Object.fromEntries(Object.entries(filters).map(([name, draw]) => [`words and ${name}`, () => filtered(draw)])),
  };
  const asked = new Set<string>();
  function fresh(kind: string): Question {
    for (;;) {
      const drawn = draws[kind]?.();
      const question = { words: "", field: "product" as const, offset: 0, ...drawn };
      const key = JSON.stringify([question.words, question.condition?.sql, question.offset]);
      if (drawn && !asked.has(key) && asked.add(key)) return { kind, ...question };
    }
  }
  return (ofEachKind) =>
    dice.shuffled(Object.keys(draws).flatMap((kind) => Array.from({ length: ofEachKind }, () => fresh(kind))));
}

export function eidParameters({ words, field, condition, offset }: Question): Record<string, string> {
  return { [field]: words, ...condition?.fields, offset: `${offset}` };
}
