import { describe, expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { company, product, searcher } from "@/test/listings";
import { ListingIndex } from "./listing-index";
import { mapOf } from "./map";
import { searchQuerySchema } from "./query";

const engine = new Engine();
const ask = (companies, fields) => searcher(engine, companies)(fields);
const names = async (companies, fields) => (await ask(companies, fields)).results.map(({ name }) => name);
const town = (city, region, latitude, longitude) => ({ city, region, country: "US", latitude, longitude });
const chicago = town("Chicago", "IL", 41.85, -87.65);
const milwaukee = town("Milwaukee", "WI", 43.04, -87.91);
const dayton = town("Dayton", "OH", 39.76, -84.19);

describe("phrases and exclusions", () => {
  const companies = [
    company("A", { sells: ["heavy duty pallets"] }),
    company("B", { sells: ["duty free heavy pallets"], description: "Also used drums." }),
    company("C", { sells: ["plastic pallets"] }),
  ];

  it.each([
    ['"heavy duty" pallets', ["A"]],
    ["“heavy duty” pallets", ["A"]],
    ["pallets -plastic", ["A", "B"]],
    ['pallets -"used drums" -plastic', ["A"]],
    ['pallets -"used pallets"', ["A", "B", "C"]],
    ["-heavy", ["C"]],
  ])("%s finds %j", async (text, expected) => {
    expect((await names(companies, { product: text })).sort()).toEqual(expected);
  });

  it("are refused beyond a number", async () => {
    await expect(ask(companies, { product: "pallets -used ".repeat(9) })).rejects.toMatchObject({
      fields: { product: "may hold at most 8 phrases and exclusions" },
    });
  });

  it.each(["heavy-duty pallets", "pallets - plastic", "pallets -40 °F", '1/2" and 3/4" pallets', 'pallets "heavy'])(
    "are not read into %s",
    async (text) => {
      const { chips } = (await ask(companies, { product: text })).interpretation;
      expect(chips.filter(({ kind }) => kind === "phrase" || kind === "exclusion")).toEqual([]);
    },
  );
});

describe("purchasers", () => {
  const wants = (name) => [product(name, { role: "wanted" })];
  const companies = [
    company("Seller", { sic: ["2448"], sells: ["pallets"] }),
    company("Baker", { sic: ["2051"], products: wants("pallets"), ...dayton }),
    company("Brewer", { sic: ["2082"], products: wants("pallets"), ...chicago }),
    company("Pallets", { sic: ["2448"], products: wants("nails"), description: "We make pallets." }),
  ];

  it.each([
    [{ product: "pallets" }, ["Baker", "Brewer"]],
    [{ product: "pallets", industry: "bakeries" }, ["Baker"]],
    [{ product: "pallets", location: "Illinois" }, ["Brewer"]],
    [{}, ["Baker", "Brewer", "Pallets"]],
  ])("of %j are %j", async (fields, expected) => {
    expect(await names(companies, { ...fields, find: "purchasers" })).toEqual(expected);
  });

  it("are shown with what they want", async () => {
    const { results } = await ask(companies, { product: "nails", find: "purchasers" });
    expect(results).toMatchObject([{ products: ["nails"], reasons: ["Wants “nails”."] }]);
  });

  it("are no suppliers of it", async () => {
    expect(await names(companies.slice(0, 3), { product: "pallets" })).toEqual(["Seller"]);
  });
});

describe("chips", () => {
  const fields = {
    industry: "chemicals",
    product: 'citric acid, purity at least 99.5%, "fine granular" -liquid',
    location: "Ohio",
    sic: "28",
    type: "manufacturer",
    employees: "50-99",
    sales: "1M-10M",
    years: "10+",
    certification: "ISO 9001,HACCP",
    find: "purchasers",
  };
  const chipsOf = async (given) => (await ask([company("A", dayton)], given)).interpretation.chips;
  const shown = (chips) => chips.map(({ title, label }) => `${title}: ${label}`);

  it("show everything that was asked", async () => {
    expect(shown(await chipsOf(fields))).toEqual([
      "Industry: chemicals",
      "Filed under: Chemicals and Allied Products",
      "Product: citric acid",
      "Exact phrase: fine granular",
      "Purity: at least 99.5%",
      "Without: liquid",
      "Place: Ohio, United States",
      "Business type: manufacturer",
      "Employees: 50–99",
      "Annual sales: $1M–$10M",
      "Years in business: 10 or more",
      "Certification: ISO 9001",
      "Certification: HACCP",
      "Find: purchasers",
    ]);
  });

  it("each stand in their field, and remove only themselves", async () => {
    const chips = await chipsOf(fields);
    for (const chip of chips) {
      expect(fields[chip.field]).toContain(chip.text);
      expect(shown(await chipsOf({ ...fields, ...chip.without }))).toEqual(
        shown(chips.filter((each) => each !== chip)),
      );
    }
  });

  it("apply to the fields of a sentence, which fills only those not given", async () => {
    const { interpretation } = await ask([company("A", dayton)], { q: "pallets in Texas", location: "Ohio" });
    expect(interpretation.fields).toMatchObject({ product: "pallets", location: "Ohio" });
  });
});

describe("a result", () => {
  it("puts the product that matched first, and marks its words as they are spelt", async () => {
    const sells = [..."abcdefg"].map((letter) => `Lamp ${letter}`).concat("Leather Sofas");
    const [result] = (await ask([company("Sofa City", { sells })], { product: "leather couch" })).results;
    expect([result.products[0], result.products.length]).toEqual(["Leather Sofas", 6]);
    expect(result.highlights).toEqual(["Sofa", "Leather", "Sofas"]);
  });

  it("is summed up by the sentence that matched, however late the word comes", async () => {
    const description = `We are old. We are a ${"very old firm and ".repeat(30)}we cut cork.`;
    const [result] = (await ask([company("A", { description })], { product: "cork" })).results;
    expect(result.summary).toMatch(/^….* we cut cork\.$/);
  });
});

describe("with places", () => {
  const companies = [
    company("zeta", { ...milwaukee, employeesMin: 10, employeesMax: 19 }),
    company("Émile", dayton),
    company("Alpha", { ...chicago, employeesMin: 500 }),
    company("Nowhere", { employeesMin: 0, employeesMax: 0 }),
  ];

  it.each([
    [{ sort: "name" }, ["Alpha", "Émile", "Nowhere", "zeta"]],
    [{ sort: "size" }, ["Alpha", "zeta", "Nowhere", "Émile"]],
    [{ sort: "distance", location: "within 500 miles of Chicago" }, ["Alpha", "zeta", "Émile"]],
    [{ sort: "distance" }, ["zeta", "Émile", "Alpha", "Nowhere"]],
  ])("%j sorts as %j", async (fields, expected) => {
    expect(await names(companies, fields)).toEqual(expected);
  });

  it("a radius gives distances, and a state none", async () => {
    const near = await ask(companies, { location: "within 100 miles of Chicago" });
    expect([near.interpretation.hasDistances, near.results[0].distanceKm]).toEqual([true, expect.closeTo(134, -1)]);
    const state = await ask(companies, { location: "Ohio" });
    expect([state.interpretation.hasDistances, state.results[0].distanceKm]).toEqual([false, null]);
  });

  it("an empty radius is widened until it finds something", async () => {
    const { interpretation, relaxations } = await ask(companies, {
      location: "within 20 miles of Chicago",
      employees: "10-19",
    });
    expect(interpretation.emptiedBy).not.toBeNull();
    expect(relaxations).toContainEqual({
      label: "Search within 100 miles",
      fields: { location: "within 100 miles of Chicago" },
      count: 1,
    });
  });

  it("the constraint that emptied a result is named, and its step comes first", async () => {
    const { interpretation, relaxations } = await ask(companies, { location: "Illinois", years: "5+" });
    expect(interpretation.emptiedBy).toBe("No company fits the filter on years in business “5 or more”.");
    expect(relaxations[0]).toMatchObject({ fields: { years: "" }, count: 1 });
  });

  it("filters that each find nothing are removed together", async () => {
    const { relaxations } = await ask(companies, { certification: "HACCP", years: "5+" });
    expect(relaxations).toEqual([
      { label: "Remove all the filters", fields: { certification: "", years: "" }, count: 4 },
    ]);
  });

  it("the map has a point for each city, the radius, and a count of the rest", () => {
    const index = new ListingIndex(engine);
    for (const [at, each] of [...companies, company("Second", dayton)].entries()) index.put({ ...each, id: at + 1 });
    const map = (fields) => mapOf(index, searchQuerySchema.parse(fields));
    expect(map({})).toMatchObject({ points: [{ count: 2, latitude: 39.76 }, {}, {}], elsewhere: 1, circle: null });
    expect(map({ location: "within 200 km of Chicago" })).toMatchObject({
      points: [{}, {}],
      elsewhere: 0,
      circle: { radiusKm: 200 },
    });
  });
});
