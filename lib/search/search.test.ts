import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { company, product, searcher } from "@/test/listings";

const engine = new Engine();
const ask = (companies, fields) => searcher(engine, companies)(fields);
const names = async (companies, fields) => (await ask(companies, fields)).results.map(({ name }) => name);
const ohio = { city: "Dayton", region: "OH", country: "US" };
const texas = { city: "Waco", region: "TX", country: "US" };

describe("the product field", () => {
  it("finds a synonym below the word typed, and says so", async () => {
    const { results } = await ask([company("A", { sells: ["sofa"] }), company("B", { sells: ["couch"] })], {
      product: "couch",
    });
    expect(results.map(({ name }) => name)).toEqual(["B", "A"]);
    expect(results[1].reasons).toEqual(["Offers “sofa”; sofa is another name for couch."]);
  });

  it("gives a synonym no typo or prefix matching of its own", async () => {
    const companies = [
      company("A", { sells: ["soda"] }),
      company("B", { sells: ["sofar beacons"] }),
      company("C", { sells: ["sofa"] }),
    ];
    expect(await names(companies, { product: "couch" })).toEqual(["C"]);
  });

  it("matches a multi-word synonym only where its words stand together", async () => {
    const companies = [company("A", { sells: ["ski lift and food truck"] }), company("B", { sells: ["lift truck"] })];
    expect(await names(companies, { product: "forklift" })).toEqual(["B"]);
  });

  it("finds a kind of the thing, but not the class above it", async () => {
    expect(await names([company("A", { sells: ["bookcases"] })], { product: "furniture" })).toEqual(["A"]);
    expect(await names([company("A", { sells: ["furniture"] })], { product: "bookcases" })).toEqual([]);
  });

  it("finds a company with only a code, below those that name the product", async () => {
    const companies = [
      company("Coded", { sic: ["2653"] }),
      company("Named", { sells: ["Cardboard shipping cartons"] }),
      company("Other", { sic: ["2051"] }),
    ];
    const { results } = await ask(companies, { product: "cardboard shipping cartons" });
    expect(results.map(({ name }) => name)).toEqual(["Named", "Coded"]);
    expect(results[1].reasons[0]).toMatch(/^Filed under Corrugated and Solid Fiber Boxes \(SIC 2653\), which covers “/);
  });

  it("ranks words in one product above words scattered over a profile", async () => {
    const companies = [
      company("Scattered", { sells: ["steel doors", "garden hoses"] }),
      company("Together", { sells: ["steel hoses", "garden doors"] }),
    ];
    expect(await names(companies, { product: "steel hoses" })).toEqual(["Together", "Scattered"]);
  });

  it("gives stuffing nothing", async () => {
    const stuffing = "wood pallets ".repeat(40);
    const companies = [
      company("Stuffed", {
        sic: ["2448"],
        sells: [...Array(20).fill("wood pallets"), stuffing],
        description: stuffing,
      }),
      company("Plain", { sic: ["2448"], sells: ["wood pallets"] }),
    ];
    expect(await names(companies, { product: "wood pallets" })).toEqual(["Plain", "Stuffed"]);
  });

  it("does not take a word in passing for the product", async () => {
    const companies = [
      company("Passing", { sic: ["7379"], sells: ["help desk support and training"] }),
      company("Maker", { sic: ["2521"] }),
    ];
    expect((await names(companies, { product: "desks" }))[0]).toBe("Maker");
  });

  it("searches product descriptions, goods headings, descriptions and advertisements, but not what is wanted", async () => {
    const companies = [
      company("A", { products: [product("Model K", { description: "A cork stopper" })] }),
      company("B", { products: [product("Model L", { goodsCode: "4503.10" })] }),
      company("C", { description: `${"We have many customers. ".repeat(30)}${"very old firm ".repeat(30)}of cork` }),
      company("D", { advertisement: "Finest cork." }),
    ];
    expect((await names(companies, { product: "cork" })).sort()).toEqual(["A", "B", "C", "D"]);
  });

  it.each([
    ["pipe", "steel pipe", "pipe wrench"],
    ["milk chocolate", "milk chocolate bars", "chocolate milk drinks"],
    ["dog food", "dry dog food", "hot dog food cart"],
    ["air conditioner", "window air conditioners", "hair conditioner and air freshener"],
    ["latex gloves", "latex exam gloves", "non-latex gloves"],
    ["gloves without latex", "nitrile gloves", "latex gloves"],
    ["oak flooring", "solid oak flooring", "flooring, except oak"],
    ["stainless sheet 316", "316 stainless sheet", "304 stainless sheet"],
  ])("ranks, for %s, %s above %s", async (text, better, worse) => {
    const companies = [company("Worse", { sells: [worse] }), company("Better", { sells: [better] })];
    expect((await names(companies, { product: text }))[0]).toBe("Better");
  });

  it("matches each of several needs", async () => {
    const companies = [
      company("A", { sells: ["steam coal"] }),
      company("B", { sells: ["plywood"] }),
      company("C", { sells: ["rattan"] }),
      company("D", { sells: ["steam irons"] }),
    ];
    const answer = await ask(companies, { product: "Steam coal - plywood - rattan" });
    expect(answer.results.map(({ name }) => name).sort()).toEqual(["A", "B", "C"]);
    expect(answer.interpretation.product.needs).toEqual(["Steam coal", "plywood", "rattan"]);
  });

  it("repairs spelling by the listings' words too", async () => {
    const answer = await ask([company("A", { sells: ["zorbulite panels"] })], { product: "zorbulitte" });
    expect([answer.total, answer.interpretation.product.corrected]).toEqual([1, "zorbulite"]);
  });
});

describe("a company's name", () => {
  const companies = [
    company("Cote Foundry", { sic: ["3321"], sells: ["metallurgie cote castings"] }),
    company("Métallurgie Côté Inc."),
    company("Acme", { formerNames: ["Beta Mills"] }),
  ];

  it.each(["product", "industry"])("ranks it first in the %s field, accents and legal form aside", async (field) => {
    expect((await names(companies, { [field]: "metallurgie cote" }))[0]).toBe("Métallurgie Côté Inc.");
    expect((await names(companies, { [field]: "Beta Mills" }))[0]).toBe("Acme");
  });

  it("does not outrank the makers when it is the plain name of a product", async () => {
    const others = [
      company("Wooden Pallets Inc", { sic: ["7311"] }),
      company("All Pallets LLC"),
      company("Maker", { sic: ["2448"], sells: ["wooden pallets"] }),
    ];
    for (const fields of [{ product: "wooden pallets" }, { industry: "wooden pallets" }, { product: "pallets" }]) {
      expect((await names(others, fields))[0]).toBe("Maker");
    }
    expect((await names(others, { product: "Wooden Pallets, Inc." }))[0]).toBe("Wooden Pallets Inc");
    expect(await names([company("A.B.C. Supply")], { product: "ABC supply" })).toEqual(["A.B.C. Supply"]);
  });

  it("is plain text", async () => {
    const odd = [company("100 Rivets"), company("100% Wool"), company(`O'Neil_\\ "Bolts"`)];
    expect(await names(odd, { product: "100%" })).toEqual(["100% Wool"]);
    expect(await names(odd, { product: `o'neil_\\ "bolts"` })).toEqual([`O'Neil_\\ "Bolts"`]);
    for (const text of ["%", "_", "\\", '"']) expect(await names(odd, { product: text })).toEqual([]);
  });
});

describe("the industry field", () => {
  it("ranks given codes above inferred ones, and makers above sellers", async () => {
    const companies = [
      company("Seller", { sic: ["5084"], ...ohio }),
      company("Inferred", { industries: [{ code: "3593", origin: "crosswalk", confidence: 0.9 }], ...ohio }),
      company("Given", { sic: ["3593"], ...ohio }),
      company("Elsewhere", { sic: ["3593"], ...texas }),
    ];
    expect((await names(companies, { industry: "hydraulic cylinders", location: "Ohio" })).slice(0, 2)).toEqual([
      "Given",
      "Inferred",
    ]);
  });

  it.each([
    ["3593", ["A"]],
    ["SIC 35", ["A", "B"]],
    ["NAICS 333995", ["A"]],
    ["31-33", ["A", "B", "D"]],
    ["wholesalers", ["C"]],
    ["food", ["D"]],
  ])("takes %s for a part of the tree", async (industry, expected) => {
    const companies = [
      company("A", { sic: ["3593"] }),
      company("B", { sic: ["3531"] }),
      company("C", { sic: ["5021"] }),
      company("D", { sic: ["2067"] }),
    ];
    expect((await names(companies, { industry })).sort()).toEqual(expected);
  });

  it("falls back on products when no heading matches", async () => {
    const answer = await ask([company("A", { sells: ["zorbulite"] }), company("B")], { industry: "zorbulite" });
    expect([answer.total, answer.interpretation.fallback]).toEqual([1, "no_heading"]);
  });

  it("falls back on products when no company is filed there", async () => {
    const answer = await ask([company("A", { sic: ["8111"], sells: ["wood skids"] }), company("B")], {
      industry: "wooden skids",
    });
    expect([answer.total, answer.interpretation.fallback]).toEqual([1, "no_companies"]);
  });

  it("lets the product rank a few companies, and filter many", async () => {
    const bakers = (count) => [
      ...Array.from({ length: count }, (_, at) => company(`Baker ${at}`, { sic: ["2051"] })),
      company("Z", { sic: ["2051"], sells: ["zorbulite"] }),
    ];
    const few = await ask(bakers(3), { industry: "bakeries", product: "zorbulite" });
    expect([few.total, few.results[0].name, few.interpretation.fallback]).toEqual([4, "Z", "few_companies"]);
    const many = await ask(bakers(30), { industry: "bakeries", product: "zorbulite" });
    expect([many.total, many.interpretation.fallback]).toEqual([1, null]);
  });
});

describe("an empty result", () => {
  const companies = [company("A", { sic: ["2448"], ...ohio }), company("B", { sic: ["2051"], ...texas })];

  it("comes of nonsense", async () => {
    for (const field of ["industry", "product"]) expect((await ask(companies, { [field]: "qwzx vbnm" })).total).toBe(0);
  });

  it("names an unknown place, and never ignores it", async () => {
    const answer = await ask(companies, { product: "pallets", location: "Atlantis" });
    expect([answer.total, answer.interpretation.notes]).toEqual([
      0,
      ["The directory knows no place called “Atlantis”."],
    ]);
  });

  it("offers steps that give what they promise", async () => {
    const fields = { product: "pallets", location: "Waco" };
    const { relaxations } = await ask(companies, fields);
    expect(relaxations.map(({ label }) => label)).toEqual(["Search all of United States", "Search everywhere"]);
    for (const step of relaxations)
      expect((await ask(companies, { ...fields, ...step.fields })).total).toBe(step.count);
  });

  it("is not the answer to a malformed SIC filter", async () => {
    await expect(ask(companies, { sic: "35x" })).rejects.toMatchObject({
      code: "invalid_request",
      fields: { sic: expect.any(String) },
    });
  });
});

describe("on any directory", () => {
  const places = [
    ohio,
    texas,
    { ...ohio, city: "Akron" },
    { city: "Köln", region: "NW", country: "DE" },
    { country: "US" },
    {},
  ];
  const listing = fc.record({
    sic: fc.uniqueArray(fc.constantFrom("3593", "3594", "359", "3531", "2448", "35"), { maxLength: 3 }),
    place: fc.constantFrom(...places),
  });
  const query = fc.record({
    sic: fc.constantFrom("", "35", "359", "3593,2448"),
    location: fc.constantFrom("", "Ohio", "USA", "Dayton or Germany"),
    product: fc.constantFrom("", "hydraulic cylinders"),
  });
  const inPlace = {
    "": () => true,
    Ohio: (each) => each.region === "OH",
    USA: (each) => each.country === "US",
    "Dayton or Germany": (each) => each.city === "Dayton" || each.country === "DE",
  };

  it("totals agree with a count by hand, facets with the search that they lead to, and pages with the whole", async () => {
    await fc.assert(
      fc.property(fc.array(listing, { minLength: 5, maxLength: 30 }), query, async (listings, fields) => {
        const companies = [{ sic: [], place: ohio }, ...listings].map(({ sic, place }, at) =>
          company(`C${at}`, { sic, ...place }),
        );
        const run = searcher(engine, companies);
        const answer = await run(fields);
        const isFiled = ({ industries }) =>
          !fields.sic || industries.some(({ code }) => fields.sic.split(",").some((start) => code.startsWith(start)));
        if (!fields.product)
          expect(answer.total).toBe(companies.filter(isFiled).filter(inPlace[fields.location]).length);
        for (const step of [...answer.facets.industry, ...answer.facets.place])
          expect((await run({ ...fields, ...step.fields })).total).toBe(step.count);
        const paged = [];
        for (let offset = 0; offset < answer.total; offset += 7)
          paged.push(...(await run({ ...fields, offset, limit: 7 })).results);
        expect(paged).toEqual(answer.results);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
