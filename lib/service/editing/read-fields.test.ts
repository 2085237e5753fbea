import { expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { blankProfile } from "@/lib/directory/profile";
import { fieldsOf } from "./profile-fields";
import { readFields } from "./read-fields";

const { sic } = loadCatalog();

it("reads what is typed as it would read a file's cells", () => {
  const { profile, problems } = readFields(
    {
      name: '=HYPERLINK("https://acme.example","Acme")',
      city: "Cumming, GA 30040-5860",
      website: "acme.example",
      phone: "N/A",
      sicCodes: ["111", "SIC 3593"],
      businessTypes: ["Wholesaler"],
      employees: "50-99",
      annualSales: "$1.5M",
      yearFounded: 1987,
      description: "=1+1",
    },
    sic,
  );
  expect(problems).toEqual({});
  expect(profile).toMatchObject({
    name: "Acme",
    city: "Cumming",
    region: "GA",
    postalCode: "30040-5860",
    country: "US",
    website: "https://acme.example/",
    phone: null,
    sicCodes: ["0111", "3593"],
    businessTypes: ["distributor"],
    employeesMin: 50,
    employeesMax: 99,
    annualSales: 1_500_000,
    currency: "USD",
    yearFounded: 1987,
    description: "=1+1",
  });
});

it.each([
  [{ name: " - " }, "name"],
  [{ name: "x".repeat(301) }, "name"],
  [{ website: "javascript:alert(1)" }, "website"],
  [{ email: "nobody" }, "email"],
  [{ country: "Atlantis" }, "country"],
  [{ employees: -3 }, "employees"],
  [{ annualSales: "£1M", assets: "€2M" }, "assets"],
  [{ sicCodes: ["pallets"] }, "sicCodes"],
  [{ products: [{ name: "" }, { name: "", description: "Oak" }] }, "products.1.name"],
  [{ products: [{ name: "Pallets", goodsCode: "wood" }] }, "products.0.goodsCode"],
])("names the field at fault in %j, rather than leave it out", (given, field) => {
  expect(Object.keys(readFields({ name: "Acme", ...given }, sic).problems)).toEqual([field]);
});

it("keeps a stored value that was not touched, even one that it would refuse or rewrite", () => {
  const stored = { ...blankProfile("Acme"), phone: "ask", certifications: ["ISO 9001, part 2"] };
  expect(readFields({ ...fieldsOf(stored), description: "Pallets" }, sic, stored)).toEqual({
    profile: { ...stored, description: "Pallets" },
    problems: {},
  });
});

it.each([
  [500, null],
  [null, 9],
  [12, 12],
  [50, 99],
])("reads back a headcount from %s to %s as it shows it", (employeesMin, employeesMax) => {
  const profile = { ...blankProfile("Acme"), employeesMin, employeesMax };
  expect(readFields(fieldsOf(profile), sic).profile).toEqual(profile);
});
