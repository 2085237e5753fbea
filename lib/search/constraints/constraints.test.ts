import { expect, it } from "vitest";
import { Engine } from "@/lib/matching/engine";
import { company, searcher } from "@/test/listings";

const year = new Date().getFullYear();
const run = searcher(new Engine(), [
  company("Small", {
    sic: ["2448"],
    employeesMin: 8,
    employeesMax: 8,
    annualSales: 2_000_000,
    currency: "USD",
    yearFounded: year - 3,
    certifications: ["ISO 9001:2015", "HACCP"],
  }),
  company("Middling", {
    sic: ["2448"],
    businessTypes: ["distributor", "importer"],
    employeesMin: 50,
    employeesMax: 99,
    annualSales: 2_000_000,
    currency: "EUR",
    yearFounded: year - 10,
    certifications: ["iso9001"],
  }),
  company("Large", {
    sic: ["5021"],
    employeesMin: 1000,
    annualSales: 5e8,
    country: "US",
    certifications: ["ISO 90012"],
  }),
  company("Silent"),
]);

it.each([
  [{ type: "manufacturer" }, ["Small"]],
  [{ type: "Distributors" }, ["Middling", "Large"]],
  [{ type: "importer, manufacturer" }, ["Small", "Middling"]],
  [{ employees: "50-99" }, ["Middling"]],
  [{ employees: "100+" }, ["Large"]],
  [{ employees: "-20" }, ["Small"]],
  [{ employees: "5-1k" }, ["Small", "Middling", "Large"]],
  [{ sales: "1M-10M" }, ["Small"]],
  [{ sales: "$3-600M" }, ["Large"]],
  [{ sales: "1,500,000+" }, ["Small", "Large"]],
  [{ sales: "€1M+" }, ["Middling"]],
  [{ sales: "1M-10M EUR" }, ["Middling"]],
  [{ years: "10+" }, ["Middling"]],
  [{ years: "-9" }, ["Small"]],
  [{ certification: "ISO 9001" }, ["Small", "Middling"]],
  [{ certification: "iso9001, haccp" }, ["Small"]],
  [{ certification: "ISO 9001:2008" }, []],
])("%j keeps %j", async (fields, expected) => {
  expect((await run(fields)).results.map(({ name }) => name)).toEqual(expected);
});

it("says how many companies pass the rest but do not state the figure", async () => {
  expect((await run({ sales: "1M+" })).interpretation.notes).toEqual([
    "2 companies were left out for not stating annual sales in USD.",
  ]);
  expect((await run({ years: "1+", sic: "50" })).interpretation.notes).toEqual([
    "1 company was left out for not stating a year of founding.",
  ]);
});

it.each([
  ["type", "wizard"],
  ["type", ","],
  ["employees", "many"],
  ["employees", "99-50"],
  ["employees", "-"],
  ["employees", "$50+"],
  ["sales", "$1M-€2M"],
  ["sales", "XYZ 1M+"],
  ["years", "1-2-3"],
  ["certification", "?"],
])("refuses %s=%s by name", async (field, text) => {
  await expect(run({ [field]: text })).rejects.toMatchObject({
    code: "invalid_request",
    fields: { [field]: expect.any(String) },
  });
});
