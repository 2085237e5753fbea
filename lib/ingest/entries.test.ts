import { tmpdir } from "node:os";
import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { loadCatalog } from "@/lib/catalog/catalog";
import { isEidError } from "@/lib/errors";
import { bufferSource, fileSource } from "@/lib/files/source";
import { rowsXml, workbookOf } from "@/test/workbooks";
import { COLUMNS, headerOf } from "./columns";
import { type Accepted, type Refused, readCompanies } from "./entries";
import { adjustMapping, findCompanyTable, mappingFault, suggestMapping } from "./mapping";

async function read(content: string | Buffer, name = "companies.csv") {
  const source = bufferSource(name, Buffer.from(content));
  const table = await findCompanyTable(source);
  const accepted: Accepted[] = [];
  const refused: Refused[] = [];
  for await (const entry of readCompanies(source, loadCatalog().sic)) {
    if ("refusal" in entry) refused.push(entry);
    else accepted.push(entry);
  }
  const profiles = accepted.map(({ profile }) => profile);
  const { ignored } = headerOf(table.labels, suggestMapping(table));
  return { table, ignored, accepted, refused, profiles, names: profiles.map((profile) => profile.name) };
}

async function readRow(cells: Record<string, string>) {
  return (await read(stringify([{ name: "Acme", ...cells }], { header: true }))).accepted[0];
}

describe("a file", () => {
  const TABLE = [
    ["name", "city", "products", "description"],
    ["Métallurgie Côté, Inc.", "Québec", 'Tubes; 12" pipe', "It’s family run.\nSince 1950."],
    ["Beta Mills", "", "", ""],
  ];
  const CLEAN = stringify(TABLE);
  const RECORDS = TABLE.slice(1).map(([name, city, products, description]) => ({ name, city, products, description }));

  it.each<[string, string | Buffer]>([
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["Windows-1252", iconv.encode(CLEAN, "windows-1252")],
    ["UTF-16 and tabs", iconv.encode(stringify(TABLE, { delimiter: "\t" }), "utf-16")],
    ["semicolons and a hint", `sep=;\n${stringify(TABLE, { delimiter: ";" })}`],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["empty rows", `\n${CLEAN.replace("Beta", ",,,\n \nBeta")}\n\n`],
    ["a title", `Company\nMembers, 2024\n\n${CLEAN}`],
    ["line breaks between products", CLEAN.replace("; ", "\n")],
    ["a wrapped header", CLEAN.replace("name", '"Company\nName"')],
    [
      "a sheet after a cover",
      workbookOf({ sheets: { Cover: rowsXml([["Company"]]), List: rowsXml([["Members"], ...TABLE]) } }),
    ],
    ["a JSON list", JSON.stringify(RECORDS, null, 2)],
    ["JSON in UTF-16", iconv.encode(JSON.stringify(RECORDS), "utf-16")],
    ["JSON lists for rows", JSON.stringify(TABLE)],
    ["JSON in a wrapper", JSON.stringify({ name: "Members", links: [{ url: "a" }], data: { companies: RECORDS } })],
    ["JSON Lines", `${RECORDS.map((record) => JSON.stringify(record)).join("\r\n\r\n")}\n`],
    ["JSON records one after another", RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n")],
  ])("with %s gives the same companies as a clean one", async (_, content) => {
    const { profiles, refused } = await read(content);
    expect(refused).toEqual([]);
    expect(profiles).toMatchObject([
      {
        name: "Métallurgie Côté, Inc.",
        products: [{ name: "Tubes" }, { name: '12" pipe' }],
        description: "It’s family run.\nSince 1950.",
      },
      { name: "Beta Mills", city: null },
    ]);
  });

  it.each(["utf-8", "windows-1252"] as const)("in %s may have its first accent very late", async (encoding) => {
    const filler = (label: string) =>
      Array.from({ length: 300 }, (_, n) => `${label} ${n},${"steel parts ".repeat(50)}\n`);
    const lines = ["name,description\n", ...filler("Plant"), "Côté,\n", ...filler("Mill"), "Joe’s,\n"];
    expect((await read(iconv.encode(lines.join(""), encoding))).names).toEqual(
      expect.arrayContaining(["Côté", "Joe’s"]),
    );
  });

  it.each([
    ["utf-8", "BMN,name\n1,Café Ltd", "Café Ltd"],
    ["big5", "name,description\n台灣鋼鐵股份有限公司,我們生產各種鋼管與鋼板以及機械零件", "台灣鋼鐵股份有限公司"],
    ["windows-1251", "name,description\nЗавод труб,Производство стальных труб и деталей", "Завод труб"],
  ] as const)("in %s may be short", async (encoding, content, name) => {
    expect((await read(iconv.encode(content, encoding))).names).toEqual([name]);
  });

  it("in UTF-8 may have a single accent among much English", async () => {
    const prose = "We are the leading maker of the steel and the iron castings for the mining and the building trades";
    const lines = ["name,description", "Café Supply,", ...Array.from({ length: 20 }, (_, n) => `Plant ${n},${prose}`)];
    expect((await read(lines.join("\n"))).names[0]).toBe("Café Supply");
  });

  it("may spell its headers freely, and has unknown ones reported", async () => {
    const { ignored, profiles } = await read(
      "Name,business name ,No of Employees:,Zipcode,Address 1,Address 2,SIC 1,SIC 2,Fax\n" +
        "Jo Smith,Acme,7,45402,1 Main St,Unit 2,3593,3594,555",
    );
    expect(profiles).toMatchObject([
      { name: "Acme", employeesMin: 7, postalCode: "45402", street: "1 Main St, Unit 2", sicCodes: ["3593", "3594"] },
    ]);
    expect(ignored).toEqual(["Name", "Fax"]);
  });

  it.each<[string, string | Buffer, RegExp]>([
    ["old.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), /legacy Excel file.*Save As.*\.xlsx/],
    ["page.xls", "<html><table></table></html>", /legacy Excel file.*Save As/],
    ["cut.xlsx", workbookOf({ sheets: { A: rowsXml(TABLE) } }).subarray(0, 300), /damaged or incomplete/],
    ["scan.pdf", "%PDF-1.7", /not a CSV, TSV, XLSX or JSON file/],
    ["cut.json", '[{"name": "Acme"}, {"na', /not valid JSON after record 1/],
    ["comma.json", '[{"name": "Acme"} {"name": "Beta"}]', /not valid JSON after record 1/],
    ["empty.csv", "\n", /is empty/],
  ])("such as %s is turned down with the cure", async (name, content, message) => {
    await expect(read(content, name)).rejects.toThrow(message);
  });

  it("that is missing or a folder is named with the cause", async () => {
    await expect(fileSource(`${tmpdir()}/no/such.csv`)).rejects.toThrow(/such.csv: no such file or directory\./);
    await expect(fileSource(tmpdir())).rejects.toThrow(/it is a folder/);
  });

  it("whose headers are all unknown can be mapped by hand", async () => {
    const { table } = await read("Liste\nWer;Wo;Notes\nAcme;Dayton;x");
    expect(mappingFault(table, suggestMapping(table))).toMatch(/no column of company names: line 2 has "Wer", "Wo"/);
    expect(adjustMapping(table, [null, "name", "source"], ["wer=Name", "Notes=ignore"])).toEqual(["name", null, null]);
    expect(() => adjustMapping(table, [], ["Wer=firm"])).toThrow(/names no column.*former_names/);
    expect(() => adjustMapping(table, [], ["Was=name"])).toThrow(/no header "Was"/);
    expect(mappingFault(table, ["name", "city", "city"])).toMatch(/Two columns are read as city/);
  });

  it("in JSON may nest its fields and its products, and name a field late", async () => {
    const plants = Array.from({ length: 2000 }, (_, n) => ({ companyName: `Plant ${n}`, notes: "x".repeat(50) }));
    const acme = {
      companyName: "Acme",
      contact: { name: "Jo", email: "jo@acme.example" },
      address: { city: "Bedford", state: "MA", zip: 1730 },
      sic: [111, "3593"],
      certifications: ["ISO 9001, part 2"],
      products: ["Skids; used", { name: "Pallets", hsCode: "4415.20", price: 12 }],
    };
    const { profiles, ignored } = await read(JSON.stringify([...plants, acme]));
    expect(profiles.at(-1)).toMatchObject({
      name: "Acme",
      email: "jo@acme.example",
      postalCode: "01730",
      sicCodes: ["0111", "3593"],
      certifications: ["ISO 9001, part 2"],
      products: [{ name: "Skids; used" }, { name: "Pallets", goodsCode: "4415.20", attributes: { price: "12" } }],
    });
    expect(ignored).toEqual(["notes", "contact.name"]);
  });

  it("in JSON Lines loses only its broken line", async () => {
    const { names, refused } = await read('{"name":"Acme"}\n{"name":"Be\n7\n{"name":"Gamma"}', "list.jsonl");
    expect([names, refused.map(({ line }) => line)]).toEqual([
      ["Acme", "Gamma"],
      [2, 3],
    ]);
  });

  it("has `Size` read as the company's, unless each row is a product", async () => {
    expect((await read("Company,Size\nAcme,12")).profiles).toMatchObject([{ employeesMin: 12 }]);
    expect((await read("Company,Product Name,Size,Company Size\nAcme,Boots,12,40")).profiles).toMatchObject([
      { employeesMin: 40, products: [{ attributes: { Size: "12" } }] },
    ]);
  });

  it("with one row a product has its other columns read as the product's", async () => {
    const { profiles } = await read(
      "Supplier,Product,Description,HS Code,MOQ\nAcme,Oats,Rolled,110412,5 t\nAcme,Peas,Frozen,71021,",
    );
    expect(profiles).toMatchObject([
      { description: null, products: [{ name: "Oats", description: "Rolled", attributes: { MOQ: "5 t" } }] },
      { description: null, products: [{ name: "Peas", description: "Frozen", goodsCode: "071021" }] },
    ]);
  });
});

describe("any input", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom(
      '"',
      ",",
      ";",
      "\n",
      "\r",
      "\0",
      "[",
      "]",
      "{",
      "}",
      ":",
      "=",
      "'",
      "-",
      "$",
      ".",
      "1",
      "1e999",
      " ",
    ),
    fc.json({ maxDepth: 2 }),
  );
  const cell = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  const rows = fc.array(fc.array(cell, { minLength: COLUMNS.length - 1, maxLength: COLUMNS.length - 1 }), {
    maxLength: 3,
  });

  it("in the cells gives each row a company that the database can hold", async () => {
    const property = fc.property(rows, async (cells) => {
      const records = cells.map((row) =>
        Object.fromEntries(COLUMNS.map((column, at) => [column, row[at - 1] ?? "Acme"])),
      );
      const { profiles } = await read(JSON.stringify([{ name: "First" }, ...records]));
      expect(profiles).toHaveLength(cells.length + 1);
      JSON.stringify(profiles, (key, value) => {
        if (typeof value === "number") expect(Number.isSafeInteger(value)).toBe(true);
        expect(key + (typeof value === "string" ? value : "")).not.toMatch(/\0|\p{Cs}/u);
        return value;
      });
    });
    await fc.assert(property, { seed: 6, numRuns: 150 });
  });

  it("in place of some bytes of a file gives rows or a message, and never a crash", async () => {
    const table = [
      ["name", "sic", "products"],
      ["Acme, Inc.", "3593", "Pumps; Valves"],
      ["Beta", "", "Oats"],
    ];
    const files = [stringify(table), JSON.stringify({ rows: table }), '{"name":"A"}\n{"name":"B","sic":[1]}'];
    const file = fc.constantFrom(
      ...files.map((text) => Buffer.from(text)),
      workbookOf({ sheets: { A: rowsXml(table) } }),
    );
    const damage = fc.array(fc.tuple(fc.nat(1000), fc.nat(255)), { maxLength: 4 });
    const property = fc.property(file, damage, async (whole, changes) => {
      const bytes = Buffer.from(whole);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      await read(bytes).catch((error) => expect(isEidError(error), `${error}`).toBe(true));
    });
    await fc.assert(property, { seed: 6, numRuns: 400 });
  });
});

describe("a file past a limit", () => {
  const GIANT = "x".repeat(1_100_000);

  it.each<[string, () => string | Buffer, RegExp]>([
    ["a line", () => `name\n${"Acme\n".repeat(99)}${GIANT}`, /Line 101 .* longer than 1,000,000 characters/],
    ["a record", () => JSON.stringify([{ name: "Acme" }, { name: GIANT }]), /Record 2 .* longer than/],
    ["a cell", () => workbookOf({ sheets: { A: rowsXml([["name"], [GIANT]]) } }), /A cell .* longer than/],
    ["a zip bomb", () => workbookOf({ sheets: { A: "<row/>".repeat(3_500_000) } }), /unpacks to 21 MB/],
    ["columns", () => `name${",a".repeat(1000)}\nAcme`, /more than 1,000 columns/],
    ["keys", () => JSON.stringify(Array.from({ length: 1001 }, (_, n) => ({ [`k${n}`]: n }))), /1,000 columns/],
    ["rows", () => `name\n${"A\n".repeat(2_000_001)}`, /more than 2,000,000 rows/],
  ])("by %s is refused whole", async (_, content, message) => {
    await expect(read(content())).rejects.toMatchObject({
      code: "file_too_large",
      message: expect.stringMatching(message),
    });
  });

  it("by its size is refused unread", async () => {
    await expect(findCompanyTable({ ...bufferSource("big.csv", Buffer.alloc(0)), size: 1e9 + 1 })).rejects.toThrow(
      /1 GB/,
    );
  });
});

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
