import { stringify } from "csv-stringify/sync";
import { describe, expect, it } from "vitest";
import { read } from "@/test/read-companies";

async function readRow(cells: Record<string, string>) {
  return (await read(stringify([{ name: "Acme", ...cells }], { header: true }))).accepted[0];
}

describe("a row", () => {
  it.each([
    [",Dayton,x", /no company name/],
    ["N/A,Dayton,x", /no company name/],
    ["Beta, Inc.,Dayton,", /4 cells where the header has 3/],
    ["Beta,Dayton", /2 cells where the header has 3/],
    ["Total,,2", /is a total/],
    ["name,city,description", /repeats the header/],
    ['"Beta,Dayton,x', /quote/],
    ['Beta,Dayton,"never closed', /quote/],
    [`${"x".repeat(301)},,`, /name is longer than 300/],
    [`Beta,,${"x".repeat(20_001)}`, /"description" is longer than 20,000/],
    [`Beta,,${"x".repeat(100_000)}`, /row is longer than 100,000/],
  ])("that is no company is refused alone (%#)", async (row, reason) => {
    const { names, refused } = await read(
      `name,city,description\r\n"Acme Co., Ltd.",Dayton,"two\r\nlines"\r\n${row}\r\nGamma,,12" pipe\r\n"Delta, Inc",,\r\n`,
    );
    expect(refused).toMatchObject([{ line: 4, refusal: expect.stringMatching(reason) }]);
    expect(names).toEqual(["Acme Co., Ltd.", "Gamma", "Delta, Inc"]);
  });

  it("whose quote never closes takes no other row with it", async () => {
    const rest = Array.from({ length: 1000 }, (_, n) => `Plant ${n},${"x".repeat(150)}`);
    const { names, refused } = await read(["name,description", 'Acme,"open', ...rest, '"Last,', "End,"].join("\n"));
    expect(refused.map(({ line }) => line)).toEqual([2, 1003]);
    expect(names).toHaveLength(1001);
  });

  it("that two stray quotes have joined to the next is flagged", async () => {
    const { accepted } = await read('name,products,city\nAcme,"pipes,Dayton\nBeta,pipe 12",Akron\n');
    expect(accepted[0]?.flags).toEqual([expect.stringContaining("Lines 2 to 3 were read as one row")]);
  });

  const CUMMING = { city: "Cumming", region: "GA", country: "US", postalCode: "30040-5860" };

  it.each<[Record<string, string>, object]>([
    [{ name: '=HYPERLINK("https://acme.example","Acme ""A""")' }, { name: 'Acme "A"' }],
    [
      { name: "=1+2", phone: "'+1 555 0100" },
      { name: "=1+2", phone: "+1 555 0100" },
    ],
    [{ name: " Ac\0me\u001b[0m\u00a0 Co " }, { name: "Acme Co" }],
    [
      { country: "NA", city: "N/A", sic: "n/a" },
      { country: "NA", city: null, sicCodes: [] },
    ],
    [
      { region: "Massachusetts", zip: "1730" },
      { region: "MA", country: "US", postalCode: "01730" },
    ],
    [{ region: "MA", zip: "17301234" }, { postalCode: "01730-1234" }],
    [{ country: "Switzerland", zip: "1730" }, { postalCode: "1730" }],
    [{ zip: '="01730"' }, { postalCode: "01730" }],
    [{ city: "Cumming, GA 30040-5860" }, CUMMING],
    [{ address: "1 Main St, Unit 2, Cumming, GA 30040-5860" }, { ...CUMMING, street: "1 Main St, Unit 2" }],
    [{ address: "12 Main St, NE" }, { street: "12 Main St, NE", region: null }],
    [{ city: "Toronto, Ontario M5V 2T6" }, { city: "Toronto", region: "ON", country: "CA", postalCode: "M5V 2T6" }],
    [
      { city: "Hamburg, DE", country: "Germany" },
      { region: null, country: "DE" },
    ],
    [{ website: "acme.example" }, { website: "https://acme.example/" }],
    [{ website: '=HYPERLINK("http://acme.example/a","Acme")' }, { website: "http://acme.example/a" }],
    [{ sic: "0111, 3593 - Cylinders, fluid power; SIC 3594.0" }, { sicCodes: ["0111", "3593", "3594"] }],
    [
      { sic: "3,593", employees: "１２" },
      { sicCodes: ["3593"], employeesMin: 12 },
    ],
    [{ sic: "111" }, { sicCodes: ["0111"] }],
    [{ naics: "31-33|333995 333996/332" }, { naicsCodes: ["31-33", "333995", "333996", "332"] }],
    [{ employees: "50-99" }, { employeesMin: 50, employeesMax: 99 }],
    [{ employees: "1,000+" }, { employeesMin: 1000, employeesMax: null }],
    [{ employees: "under 10 employees" }, { employeesMin: null, employeesMax: 9 }],
    [
      { sales: "$1.5M", assets: "2,000,000.00" },
      { annualSales: 1_500_000, assets: 2_000_000, currency: "USD" },
    ],
    [
      { sales: "1.250 million", assets: "1.250.000,50 €" },
      { annualSales: 1_250_000, assets: 1_250_001, currency: "EUR" },
    ],
    [
      { sales: "$1.5E+06", country: "CA" },
      { annualSales: 1_500_000, currency: "CAD" },
    ],
    [{ products: "[".repeat(40_000) + "]".repeat(40_000) }, { products: [] }],
    [{ founded: "1987-05-01" }, { yearFounded: 1987 }],
    [
      { business_types: "Manufacturing, Importer/Exporter" },
      { businessTypes: ["manufacturer", "importer", "exporter"] },
    ],
    [
      { buys: "Steel", formerly: "A, Inc.; B" },
      { products: [{ name: "Steel", role: "wanted" }], formerNames: ["A, Inc.", "B"] },
    ],
  ])("with odd cells is understood (%#)", async (cells, profile) => {
    expect(await readRow(cells)).toMatchObject({ profile, flags: [] });
  });

  it.each<[Record<string, string>, object, string]>([
    [{ website: "javascript:alert(1)" }, { website: null }, "javascript:"],
    [{ website: "jo@acme.example" }, { website: null }, "website"],
    [{ email: "none yet" }, { email: null }, "email"],
    [{ phone: "1.55501E+10" }, { phone: null }, "phone"],
    [{ employees: "9-May" }, { employeesMin: null }, "9-May"],
    [{ employees: "99-50" }, { employeesMin: null }, "99-50"],
    [{ employees: "99999999999" }, { employeesMin: null }, "employees"],
    [{ sales: "$1,250M" }, { annualSales: null }, "annual_sales"],
    [{ sales: "€5M", assets: "$2M" }, { annualSales: 5e6, assets: null }, "not in EUR"],
    [{ founded: "87" }, { yearFounded: null }, "year_founded"],
    [{ sic: "3593; pumps" }, { sicCodes: ["3593"] }, "pumps"],
    [{ naics: "331,110" }, { naicsCodes: ["331110"] }, "331,110"],
    [{ sic: "131" }, { sicCodes: ["131"] }, "0131"],
    [{ description: "#REF!" }, { description: null }, "#REF!"],
    [{ "": "stray" }, {}, "no header"],
    [{ country: "Atlantis" }, { country: null }, "Atlantis"],
  ])("with %o is imported and flagged", async (cells, profile, flag) => {
    expect(await readRow(cells)).toMatchObject({ profile, flags: [expect.stringContaining(flag)] });
  });
});
