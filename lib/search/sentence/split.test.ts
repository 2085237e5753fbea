import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { words } from "@/lib/text/tokens";
import { company } from "@/test/listings";
import { ListingIndex } from "../listing-index";
import { splitSentence } from "./split";

const engine = new Engine();
const index = new ListingIndex(engine);
const TOWNS = "Dayton OH,Chicago IL,Portland ME,Portland OR,Mobile AL,Reading PA,Dallas TX,St. Louis MO,Commerce CA";
const NAMES = [
  "Texas Instruments Inc",
  "Ohio Pallet Co",
  "Bank of America Corp",
  "Made in Dayton LLC",
  "Acme Suppliers",
];
TOWNS.split(",").forEach((town, at) => {
  const place = { city: town.slice(0, -3), region: town.slice(-2), country: "US" };
  index.put({ ...company(NAMES[at] ?? `Works ${at}`, { sells: ["Dallas chairs"], ...place }), id: at + 1 });
});
const split = (q) => splitSentence(index, q);
const splits = (rows) => it.each(rows)("%s", (q, fields) => expect(split(q)).toEqual(fields));

describe("a whole sentence", () => {
  splits([
    [
      "food-grade citric acid, purity at least 99.5%, 25 kg bags, New England",
      { product: "food-grade citric acid, purity at least 99.5%, 25 kg bags", location: "New England" },
    ],
    [
      "ISO 9001 certified manufacturers of hydraulic cylinders within 100 miles of Chicago with over 50 employees, 10+ years in business and sales above $5M",
      {
        certification: "ISO 9001",
        type: "manufacturer",
        product: "hydraulic cylinders",
        location: "within 100 miles of Chicago",
        employees: "51+",
        years: "10+",
        sales: "5M+",
      },
    ],
    ['"made in Ohio" pallets -Texas in Michigan', { product: '"made in Ohio" pallets -Texas', location: "Michigan" }],
    ['1/2" pipe in Ohio, 3/4" valves', { product: '1/2" pipe, 3/4" valves', location: "Ohio" }],
    ["I need vitamin A in Ohio", { product: "vitamin A", location: "Ohio" }],
    ["Where can I buy dry ice in Dayton?", { product: "dry ice", location: "Dayton" }],
    ["  ", {}],
  ]);
});

describe("places", () => {
  it.each([
    ["pallets in Ohio", "pallets", "Ohio"],
    ["PALLETS IN OHIO", "PALLETS", "OHIO"],
    ["pallets ohio", "pallets", "ohio"],
    ["pallets (Ohio)", "pallets", "Ohio"],
    ["pallets TX", "pallets", "TX"],
    ["Ohio pallets", "pallets", "Ohio"],
    ["Ohio pallet suppliers", "pallet", "Ohio"],
    ["Ohio-based pallet suppliers", "pallet", "Ohio"],
    ["Texas steel pipe", "steel pipe", "Texas"],
    ["China pump suppliers", "pump", "China"],
    ["pallets, Portland, ME", "pallets", "Portland, ME"],
    ["pallets Portland OR", "pallets", "Portland OR"],
    ["pallets, Mobile, AL", "pallets", "Mobile, AL"],
    ["pallets in Reading", "pallets", "Reading"],
    ["pallets in St. Louis.", "pallets", "St. Louis"],
    ["pallets in the Midwest", "pallets", "Midwest"],
    ["pallets in the Chicago area", "pallets", "Chicago"],
    ["pallets in the U.S.A.", "pallets", "U.S.A."],
    ["pallets in new york", "pallets", "new york"],
    ["pallets in Trinidad and Tobago", "pallets", "Trinidad and Tobago"],
    ["pallets in Ohio, Indiana or Michigan, heat treated", "pallets, heat treated", "Ohio, Indiana or Michigan"],
    ["pallets close to Dayton", "pallets", "near Dayton"],
    ["pallets within a 50-mile radius of Dayton, OH", "pallets", "within 50 mile of Dayton, OH"],
    ["valve suppliers from Germany", "valve", "Germany"],
    ["suppliers in Ohio of pallets", "pallets", "Ohio"],
    ["Portland cement in Texas", "Portland cement", "Texas"],
    ["turkey in Turkey", "turkey", "Turkey"],
    ["Texas Instruments in Dallas", "Texas Instruments", "Dallas"],
    ["olive oil made in Italy, Ohio", "olive oil made in Italy", "Ohio"],
    ["pallets in Green Bay", "pallets", "Green Bay"],
    ["pallets, Cedar Rapids, IA", "pallets", "Cedar Rapids, IA"],
    ["pallets in Fortaleza, Ceará, Brazil", "pallets", "Fortaleza, Ceará, Brazil"],
    ["wine in Georgia (country)", "wine", "Georgia (country)"],
    ["pallets in Lane Cove, New South Wales, Australia", "pallets", "Lane Cove, New South Wales, Australia"],
    ["pumps china", "pumps", "china"],
    ["pallets in PA", "pallets", "PA"],
    ["pizza delivery in Ohio", "pizza delivery", "Ohio"],
    ["grape must in Ohio", "grape must", "Ohio"],
    ["street vendors in Ohio", "street vendors", "Ohio"],
    ["pallets in northern Ohio", "pallets", "northern Ohio"],
    ["pallets in the Bay Area", "pallets", "Bay Area"],
    ["pallet suppliers in chicgo", "pallet", "chicgo"],
    ["pallets in Atlantis", "pallets", "Atlantis"],
    ["pallets near Qwzx Falls", "pallets", "near Qwzx Falls"],
    ["pallets in Ohio or Atlantis", "pallets", "Ohio or Atlantis"],
    ["pallets within 20 km of qwzx", "pallets", "within 20 km of qwzx"],
  ])("%s", (q, product, location) => expect(split(q)).toEqual({ product, location }));

  splits([
    ["Ohio", { location: "Ohio" }],
    ["German pump makers", { product: "pump", location: "Germany", type: "manufacturer" }],
    ["Italian restaurants in Chicago", { industry: "Italian restaurants", location: "Chicago" }],
  ]);
});

describe("the party sought", () => {
  splits([
    [
      "who buys copper scrap in Ohio or Michigan",
      { find: "purchasers", product: "copper scrap", location: "Ohio or Michigan" },
    ],
    ["buyers of used pallets", { find: "purchasers", product: "used pallets" }],
    ["companies in Ohio that buy sawdust", { find: "purchasers", product: "sawdust", location: "Ohio" }],
    ["we want to sell walnuts", { find: "purchasers", product: "walnuts" }],
    ["who makes gaskets", { type: "manufacturer", product: "gaskets" }],
    ["who sells gaskets?", { product: "gaskets" }],
    ["I'm looking for a supplier of gaskets", { product: "gaskets" }],
    ["manufacturers or distributors of gaskets", { type: "manufacturer,distributor", product: "gaskets" }],
    ["coffee maker manufacturers", { type: "manufacturer", product: "coffee maker" }],
    ["coffee makers in Ohio", { product: "coffee makers", location: "Ohio" }],
    ["exporters in Ohio", { type: "exporter", location: "Ohio" }],
  ]);
});

describe("industries", () => {
  splits([
    ["gaskets from companies in the aerospace industry", { product: "gaskets", industry: "aerospace" }],
    ["machine shops in Dayton", { industry: "machine shops", location: "Dayton" }],
    ["foundries near 60601", { industry: "foundries", location: "near 60601" }],
    ["SIC 3593 Texas", { industry: "SIC 3593", location: "Texas" }],
    ["seals, NAICS 333995, 25 kg bags", { industry: "NAICS 333995", product: "seals, 25 kg bags" }],
    ["brackets from machine shops", { industry: "machine shops", product: "brackets" }],
    ["end mills in Ohio", { product: "end mills", location: "Ohio" }],
  ]);
});

describe("constraints", () => {
  it.each([
    ["with 50-99 employees", { employees: "50-99" }],
    ["with fewer than 20 employees", { employees: "-19" }],
    ["from companies with between 1,000 and 5,000 staff", { employees: "1000-5000" }],
    ["with revenue of $1-10 million", { sales: "1M-10M" }],
    ["with turnover under €2.5m", { sales: "-2.5M EUR" }],
    ["with $500k+ in annual sales", { sales: "500K+" }],
    ["in business for at least 25 years", { years: "25+" }],
    ["established before 2000", { years: `${new Date().getFullYear() - 1999}+` }],
    ["with iso9001 and HACCP", { certification: "ISO 9001,HACCP" }],
    ["certified to AS9100", { certification: "AS9100" }],
    ["from kosher certified suppliers", { certification: "kosher" }],
  ])("gaskets %s", (words, fields) => expect(split(`gaskets ${words}`)).toEqual({ product: "gaskets", ...fields }));
});

describe("a plain phrase", () => {
  it.each(
    `Portland cement; turkey; china plates; bone china; Brazil nuts; mobile phones; reading glasses; Swiss machining;
    French doors; Dallas chairs; Texas Instruments; texas instruments calculators; Georgia Pacific; Bank of America;
    Made in Dayton; Acme Suppliers; 1/2 in pipe; shoes made in Italy; made in Italy; chicken in brine; delivery in 2 weeks;
    CIF Rotterdam; urea, CIF Rotterdam; sinks in Stainless Steel; manuals in Spanish; tubing, PE; near infrared sensors;
    pallets near me; built-in ovens; coffee makers; machine shops; suppliers; supplier audits; ISO 4762 screws;
    ISO 9001 consultants; ISO 9001 or AS9100 gaskets; 12 years old whisky; bearing 60601; 3593; valves for the oil industry;
    Shiraz, 750 ml; Sanderson Farms chicken; chile peppers; Bristol board; holes in center; pallets in March; pallets not in Ohio; pallets outside Ohio;
    pallets delivered to Dayton, Ohio; valves used in the oil industry; popcorn makers; Dayton Gear Works Inc;
    Steam coal - plywood - rattan; nuts  and bolts,`.split(/;\s+/),
  )("%s is the product, unchanged", (q) => expect(split(q)).toEqual({ product: q }));

  it("is every term of the catalogue", () => {
    const terms = engine.parts.catalog.sic.industries.flatMap(({ terms }) => terms);
    expect(terms.filter((term) => split(term).product !== term)).toEqual([]);
  });
});

describe("any sentence", () => {
  const options = { seed: 4, numRuns: 400 };

  it("gives back the parts that it was made of", async () => {
    const part = (...rows) => fc.constantFrom(["", {}], ...rows);
    const lead = part(
      ["I need ", {}],
      ["manufacturers of ", { type: "manufacturer" }],
      ["who buys ", { find: "purchasers" }],
    );
    const product = fc.constantFrom("Portland cement", "1/2 in pipe", "tuna in oil, 25 kg bags", '"lift truck" -used');
    const clauses = fc.tuple(
      part(
        ["in Ohio or Michigan", { location: "Ohio or Michigan" }],
        ["near Dayton, OH", { location: "near Dayton, OH" }],
      ),
      part(["with 10 to 49 employees", { employees: "10-49" }]),
      part(["with sales over $2M", { sales: "2M+" }]),
      part(["5+ years in business", { years: "5+" }]),
      part(["ISO 14001 certified", { certification: "ISO 14001" }]),
      part(["in the mining industry", { industry: "mining" }]),
    );
    const shuffled = clauses.chain((all) => fc.shuffledSubarray(all.filter(([text]) => text)));
    await fc.assert(
      fc.property(lead, product, shuffled, fc.constantFrom(" ", ", "), ([opening, asked], product, rest, joint) => {
        const q = [opening + product, ...rest.map(([text]) => text)].join(joint);
        expect(split(q)).toEqual(Object.assign({ product }, asked, ...rest.map(([, fields]) => fields)));
      }),
      options,
    );
  });

  it("loses no word that names something", async () => {
    const named = ["gaskets", "Ohio", "Atlantis", "turkey", "Dayton", "foundries", "Côté", "qwzx", "316L", "HACCP"];
    const others = `in|near|from|of|the|and|or|with|suppliers|who buys|I need|industry|,|"|-|(|)|\uE000|😀|9+ employees`;
    const sentences = fc.array(fc.constantFrom(...named, ...others.split("|")), { maxLength: 12 });
    await fc.assert(
      fc.property(sentences, (parts) => {
        const kept = words(Object.values(split(parts.join(" "))).join(" "));
        expect(kept).toEqual(expect.arrayContaining(words(parts.filter((part) => named.includes(part)).join(" "))));
      }),
      { ...options, numRuns: 800 },
    );
  });
});
