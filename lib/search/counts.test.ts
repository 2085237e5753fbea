import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { company, product, searcher } from "@/test/listings";

const engine = new Engine();
const year = new Date().getFullYear();
const town = (city, region, country, latitude, longitude) => ({ city, region, country, latitude, longitude });
const TYPE_OF_CODE = {
  3593: "manufacturer",
  359: "manufacturer",
  2448: "manufacturer",
  5084: "distributor",
  7699: "service",
};
const DIVISION_OF_CODE = { 3593: "D", 359: "D", 2448: "D", 5084: "F", 7699: "I" };

/** A made-up word, so that no industry answers to it and the products alone decide. */
const WORD = "zorbulite";

const goods = fc
  .record({
    name: fc.constantFrom(WORD, `${WORD} flakes`, "quarnex"),
    purity: fc.constantFrom(null, 98, 99.9),
    role: fc.constantFrom("sold", "sold", "wanted"),
  })
  .map(({ name, purity, role }) => product(name, { role, purity, description: purity && `Purity: ${purity}%` }));

const profile = fc.record({
  sic: fc.uniqueArray(fc.constantFrom(...Object.keys(TYPE_OF_CODE)), { maxLength: 3 }),
  place: fc.constantFrom(
    town("Dayton", "OH", "US", 39.76, -84.19),
    town("DAYTON", "OH", "US", 39.72, -84.1),
    town("Cincinnati", "OH", "US", 39.1, -84.51),
    town("Covington", "KY", "US", 39.08, -84.51),
    town("Akron", "OH", "US", 41.08, -81.52),
    town("Köln", "NW", "DE", 50.93, 6.95),
    { country: "US" },
    {},
  ),
  products: fc.array(goods, { maxLength: 3 }),
  businessTypes: fc.subarray(["manufacturer", "importer"]),
  staff: fc.constantFrom([null, null], [5, 5], [10, 49], [51, 200], [1000, null]),
  annualSales: fc.constantFrom(null, 2e6, 2e6, 3e7),
  currency: fc.constantFrom("USD", "USD", "EUR"),
  yearFounded: fc.constantFrom(null, year - 2, year - 10),
  certifications: fc.subarray(["ISO 9001:2015", "HACCP"]),
});

const sometimes = (...texts) => fc.oneof({ weight: 3, arbitrary: fc.constant("") }, fc.constantFrom(...texts));
const query = fc
  .record({
    product: fc.constantFrom("", WORD, `${WORD}, purity at least 99%`, `${WORD} -flakes`, `"${WORD} flakes"`),
    industry: sometimes("SIC 359"),
    location: fc.constantFrom("", "", "Ohio", "USA", "Dayton or Germany", "within 100 miles of Dayton"),
    sic: sometimes("35", "3593,2448"),
    type: sometimes("manufacturer", "distributor,importer"),
    employees: sometimes("-49", "100+"),
    sales: sometimes("1M-10M"),
    years: sometimes("10+"),
    certification: sometimes("ISO 9001", "ISO 9001,HACCP"),
    find: sometimes("purchasers"),
  })
  .map((fields) => (fields.product ? { ...fields, industry: "" } : fields));

const inCities =
  (...cities) =>
  (each) =>
    cities.includes(each.city?.toLowerCase());
const PLACES = {
  ohio: (each) => each.region === "OH",
  kentucky: (each) => each.region === "KY",
  usa: (each) => each.country === "US",
  germany: (each) => each.country === "DE",
  "dayton or germany": inCities("dayton", "köln"),
  "within 100 miles of dayton": inCities("dayton", "cincinnati", "covington"),
};

function isBetween(value, range) {
  const [min, max] = range.replace("+", "-").split("-");
  return value !== null && value >= Number(min) && value <= Number(max || Number.POSITIVE_INFINITY);
}

function hasProduct(each, text, find) {
  const listed = each.products.filter(({ role }) => role === (find ? "wanted" : "sold"));
  const matching = listed.filter(({ name }) => name.includes(WORD));
  const hasFlakes = listed.some(({ name }) => name.includes("flakes"));
  if (text.includes("purity")) return matching.some(({ purity }) => purity !== 98);
  return text.includes("flakes") ? matching.length > 0 && hasFlakes !== text.includes("-") : matching.length > 0;
}

const BY_HAND = {
  product: (each, text, { find }) => hasProduct(each, text, find),
  industry: ({ industries }) => industries.some(({ code }) => code.startsWith("359")),
  location: (each, text) => {
    const name = text.split(",")[0].toLowerCase();
    return (PLACES[name] ?? inCities(name))(each);
  },
  sic: ({ industries }, text) =>
    industries.some(({ code }) =>
      text.split(",").some((node) => code.startsWith(node) || DIVISION_OF_CODE[code] === node),
    ),
  type: ({ businessTypes, industries }, text) =>
    (businessTypes.length > 0 ? businessTypes : industries.map(({ code }) => TYPE_OF_CODE[code])).some((type) =>
      text.includes(type),
    ),
  employees: ({ employeesMin: min, employeesMax: max }, text) => isBetween(max ? (min + max) / 2 : min, text),
  sales: ({ annualSales, currency }) => currency === "USD" && annualSales === 2e6,
  years: ({ yearFounded }) => yearFounded === year - 10,
  certification: ({ certifications }, text) =>
    text.split(",").every((name) => certifications.some((stated) => stated.startsWith(name))),
  find: ({ products }) => products.some(({ role }) => role === "wanted"),
};

const ANCHORS = [company("Anchor", { sic: ["3593"], ...town("Dayton", "OH", "US", 39.76, -84.19), sells: [WORD] })];

it("totals and every facet's counts equal a count by hand, and pages join up in every order", async () => {
  const sorts = fc.constantFrom("relevance", "distance", "size", "name");
  const seen = { industry: 0, place: 0, type: 0, size: 0 };
  await fc.assert(
    fc.property(fc.array(profile, { minLength: 40, maxLength: 60 }), query, sorts, async (profiles, fields, sort) => {
      const companies = profiles
        .map(({ place, staff: [employeesMin, employeesMax], ...rest }, at) =>
          company(`Firm ${at % 7}`, { ...place, ...rest, employeesMin, employeesMax }),
        )
        .concat(ANCHORS);
      const count = (asked) =>
        companies.filter((each) =>
          Object.entries(asked).every(([field, text]) => !text || BY_HAND[field](each, text, asked)),
        ).length;
      const run = searcher(engine, companies);
      const answer = await run({ ...fields, sort });
      expect(answer.total).toBe(count(fields));
      for (const [facet, steps] of Object.entries(answer.facets)) {
        seen[facet] += steps.length;
        for (const step of steps) {
          const asked = { ...fields, ...step.fields };
          expect([step.count, (await run(asked)).total], step.label).toEqual([count(asked), count(asked)]);
        }
      }
      for (const step of answer.relaxations) expect((await run({ ...fields, ...step.fields })).total).toBe(step.count);
      const paged = [];
      for (let offset = 0; offset < answer.total; offset += 7)
        paged.push(...(await run({ ...fields, sort, offset, limit: 7 })).results);
      expect(paged).toEqual(answer.results);
    }),
    { seed: 4, numRuns: 120 },
  );
  for (const steps of Object.values(seen)) expect(steps).toBeGreaterThan(100);
}, 60_000);
