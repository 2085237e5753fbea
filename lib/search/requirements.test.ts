import { describe, expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { company, product, searcher } from "@/test/listings";

const engine = new Engine();
const ask = (companies, fields) => searcher(engine, companies)(fields);
const verdicts = ({ results }) => results.map(({ name, requirements }) => [name, requirements[0].verdict]);
const acid = (description) => product("Citric acid", { description });
const PURE = { product: "citric acid, purity at least 99.5%" };

describe("a requirement", () => {
  const companies = [
    company("Silent", { products: [acid(null)] }),
    company("Impure", { products: [acid("98% pure")] }),
    company("Pure", { products: [product("Anhydrous citric acid powder", { description: "Purity: 99.9% min" })] }),
  ];

  it("ranks met above unknown, and leaves failed out", async () => {
    const answer = await ask(companies, PURE);
    expect(verdicts(answer)).toEqual([
      ["Pure", "met"],
      ["Silent", "unknown"],
    ]);
    expect(answer.results[0].requirements[0]).toMatchObject({
      asked: "purity at least 99.5%",
      offered: expect.stringContaining("99.9%"),
    });
  });

  it("says how many failed, and offers to drop it", async () => {
    const { interpretation, relaxations } = await ask(companies, PURE);
    expect(interpretation.failedRequirements).toBe(1);
    expect(interpretation.notes).toEqual(["1 company was left out for failing the requirement."]);
    expect(relaxations).toEqual([
      { label: "Drop the requirement “purity at least 99.5%”", fields: { product: "citric acid" }, count: 3 },
    ]);
  });

  it("counts the failed after the other filters", async () => {
    const makers = ["manufacturer", "distributor"].map((type) => ({ ...companies[1], businessTypes: [type] }));
    const { interpretation } = await ask(makers, { ...PURE, type: "manufacturer" });
    expect(interpretation.failedRequirements).toBe(1);
    expect(interpretation.emptiedBy).toContain("purity at least 99.5%");
  });

  it("is never judged on another product", async () => {
    const others = [
      company("A", { products: [acid(null), product("Acetic acid", { description: "99.9% pure" })] }),
      company("B", { products: [acid("98% pure"), product("Salt", { description: "99.9% pure" })] }),
      company("C", { products: [acid(null), product("Salt", { description: "90% pure" })] }),
    ];
    expect(verdicts(await ask(others, PURE)).sort()).toEqual([
      ["A", "unknown"],
      ["C", "unknown"],
    ]);
  });

  it("takes the best of equally matching products, and shows that one", async () => {
    const products = [acid("98% pure"), product("Citric acid, fine granular", { attributes: { purity: "99.8%" } })];
    const [result] = (await ask([company("A", { products })], PURE)).results;
    expect([result.requirements[0].verdict, result.products[0]]).toEqual(["met", "Citric acid, fine granular"]);
    expect(result.reasons[0]).toContain("fine granular");
  });

  it("must be met by one product together with the others", async () => {
    const products = [acid("99.9% pure, moisture 14%"), acid("98% pure, moisture 1%")];
    const answer = await ask([company("A", { products })], { product: `${PURE.product}, moisture below 12%` });
    expect([answer.total, answer.interpretation.failedRequirements]).toEqual([0, 1]);
  });

  it("takes a sentence for a product, but a mere mention for no excuse", async () => {
    const described = [
      company("A", { description: "Our salt is 90% pure. We ship citric acid of 99.7% purity." }),
      company("B", { products: [acid("98% pure")], description: "We sell citric acid." }),
    ];
    const answer = await ask(described, PURE);
    expect(verdicts(answer)).toEqual([["A", "met"]]);
    expect(answer.results[0].summary).toBe("We ship citric acid of 99.7% purity.");
  });

  it("is judged on any product when none is named", async () => {
    expect(verdicts(await ask(companies, { product: "purity at least 99.5%" }))).toEqual([
      ["Pure", "met"],
      ["Silent", "unknown"],
    ]);
  });

  it("is not read into a company's name", async () => {
    const answer = await ask([company("A", { sells: ["batteries"] }), company("12 Volt Batteries")], {
      product: "12 volt batteries",
    });
    expect(answer.results[0]).toMatchObject({ name: "12 Volt Batteries", score: 1, requirements: [] });
  });
});

it("searches a product's attributes as text", async () => {
  const companies = [company("A", { products: [product("Model K", { attributes: { lining: "cork" } })] })];
  expect((await ask(companies, { product: "cork" })).total).toBe(1);
});
