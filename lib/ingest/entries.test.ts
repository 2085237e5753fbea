import { tmpdir } from "node:os";
import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { isEidError } from "@/lib/errors";
import { bufferSource, fileSource } from "@/lib/files/source";
import { read } from "@/test/read-companies";
import { rowsXml, workbookOf } from "@/test/workbooks";
import { COLUMNS } from "./columns";
import { adjustMapping, findCompanyTable, mappingFault, suggestMapping } from "./mapping";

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
