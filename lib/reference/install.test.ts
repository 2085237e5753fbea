import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { NO_REFERENCE_DATA } from "@/lib/catalog/heading";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { readPackFolder } from "./folder";
import { installPacks } from "./install";
import { checksumOf, PACKS, type Pack } from "./packs";
import { installedPacks, loadReferenceData } from "./store";

function workbook(rows: [number | string, string][]) {
  const cell = (value: number | string, at: string) =>
    typeof value === "number"
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = rows.map(([a, b], i) => `<row r="${i + 1}">${cell(a, `A${i + 1}`)}${cell(b, `B${i + 1}`)}</row>`);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return Buffer.from(
    zipSync({
      "xl/workbook.xml": strToU8(
        `<workbook xmlns:r="${relations}"><sheets><sheet name="Index" sheetId="1" r:id="r1"/></sheets></workbook>`,
      ),
      "xl/_rels/workbook.xml.rels": strToU8(
        `<Relationships><Relationship Id="r1" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
      ),
      "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`),
    }),
  );
}

const MANUAL = `sic_code,sic_name,sic_description,sic_examples
5085,Mill Supplies,"Sellers of parts. Makers of rams are classified in Industry 3593. ","Valves, 2"" {brass}-wholesale
  Belts\\pulleys-wholesale

NULL"
0111,Wheat,,
`;

const FILES = {
  "sic-manual": Buffer.from(MANUAL),
  "naics-index": workbook([
    ["NAICS22", "INDEX ITEM DESCRIPTION"],
    [333995, "Rams, making"],
    [311811, "Crêpe shops"],
    ["******", "Shops -- see type"],
  ]),
  goods: Buffer.from(
    'section,hscode,description\nI,01,Beasts\nI,0101,"Ponies, live"\nTOTAL,99,Other\nTOTAL,TOTAL,All\n',
  ),
};

const DATA = {
  descriptions: [
    { code: "0111", title: "Wheat", text: "" },
    { code: "5085", title: "Mill Supplies", text: "Sellers of parts. Makers of rams are classified in Industry 3593." },
  ],
  manualHeadings: [
    { code: "5085", text: 'Valves, 2" {brass}-wholesale' },
    { code: "5085", text: "Belts\\pulleys-wholesale" },
    { code: "5085", text: "NULL" },
  ],
  crossReferences: [{ fromCode: "5085", toCode: "3593", text: "Makers of rams are classified in Industry 3593" }],
  naicsIndex: [
    { code: "333995", text: "Rams, making" },
    { code: "311811", text: "Crêpe shops" },
  ],
  goods: [
    { code: "01", text: "Beasts" },
    { code: "0101", text: "Ponies, live" },
  ],
};

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

/** The three packs, each on a server of its own and in one folder. */
async function publish(files = FILES) {
  const folder = await mkdtemp(join(tmpdir(), "eid-packs-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const requests: string[] = [];
  const packs: Pack[] = [];
  for (const pack of PACKS) {
    const bytes = files[pack.name];
    await writeFile(join(folder, pack.file), bytes);
    const { address } = await serve((_, response) => {
      requests.push(pack.name);
      response.end(bytes);
    });
    packs.push({ ...pack, addresses: [address], checksum: checksumOf(bytes), size: bytes.length });
  }
  return { packs, folder, requests };
}

const withGoodsAt = (packs: Pack[], addresses: (own: string[]) => string[]) =>
  packs.map((pack) => (pack.name === "goods" ? { ...pack, addresses: addresses(pack.addresses) } : pack));

it("reads a folder of packs with no database", async () => {
  const { folder, packs } = await publish();
  expect(await readPackFolder(folder, packs)).toEqual(DATA);
});

describe.each(STORE_KINDS)("on the %s database", (kind) => {
  let database: TemporaryDatabase;

  beforeAll(async () => {
    database = await temporaryDatabase(kind);
  });
  afterAll(() => database.close());
  beforeEach(async () => {
    await database.prisma.referencePack.deleteMany();
    await database.prisma.directoryState.updateMany({ data: { catalogRevision: 0 } });
  });

  const state = async () => ({
    revision: (await database.prisma.directoryState.findFirstOrThrow()).catalogRevision,
    data: await loadReferenceData(database.prisma),
  });
  const EMPTY = { revision: 0, data: NO_REFERENCE_DATA };
  const INSTALLED = { revision: 1, data: DATA };

  it("downloads the packs, reports progress and raises the catalogue's revision", async () => {
    const { packs } = await publish();
    const shares: number[] = [];
    await installPacks(database.prisma, { packs, onProgress: (done, total) => shares.push(done / total) });
    expect(await state()).toEqual(INSTALLED);
    expect((await installedPacks(database.prisma)).map((pack) => pack.headings).sort()).toEqual([2, 2, 3]);
    expect(shares[0]).toBeLessThan(1);
    expect(shares.at(-1)).toBe(1);
  });

  it("installs from a folder, and after that downloads and changes nothing", async () => {
    const { packs, folder, requests } = await publish();
    expect(await installPacks(database.prisma, { packs, from: folder })).toEqual(packs);
    expect(await installPacks(database.prisma, { packs, from: folder })).toEqual([]);
    expect(await installPacks(database.prisma, { packs })).toEqual([]);
    expect(await state()).toEqual(INSTALLED);
    expect(requests).toEqual([]);
  });

  it("installs once when two installers race", async () => {
    const { packs } = await publish();
    const results = await Promise.all([1, 2].map(() => installPacks(database.prisma, { packs })));
    expect(results.flat()).toEqual(packs);
    expect(await state()).toEqual(INSTALLED);
  });

  it("replaces only the pack whose edition has changed", async () => {
    await installPacks(database.prisma, await publish());
    const next = await publish({ ...FILES, goods: Buffer.from("section,hscode,description\nI,02,Meat\n") });
    await installPacks(database.prisma, next);
    expect(next.requests).toEqual(["goods"]);
    expect(await state()).toEqual({ revision: 2, data: { ...DATA, goods: [{ code: "02", text: "Meat" }] } });
  });

  it("keeps the previous packs whole when the database refuses the last row", async () => {
    await installPacks(database.prisma, await publish());
    const next = await publish({
      ...FILES,
      "sic-manual": Buffer.from(MANUAL.replace("Wheat", "Spelt")),
      goods: Buffer.from("section,hscode,description\nI,02,Me\0at\n"),
    });
    await expect(installPacks(database.prisma, next)).rejects.toThrow(/0x00/);
    expect(await state()).toEqual(INSTALLED);
  });

  it("goes on to the next address when one serves another edition", async () => {
    const { address } = await serve((_, response) => response.end("a newer edition"));
    await installPacks(database.prisma, { packs: withGoodsAt((await publish()).packs, (own) => [address, ...own]) });
    expect(await state()).toEqual(INSTALLED);
  });

  async function expectRefusal(options: Parameters<typeof installPacks>[1], cause: string) {
    const installing = installPacks(database.prisma, options);
    await expect(installing).rejects.toMatchObject({ name: "EidError", message: expect.stringContaining(cause) });
    await expect(installing).rejects.toThrow("--from");
    expect(await state()).toEqual(EMPTY);
  }

  const trickle: RequestListener = (_, response) => {
    const timer = setInterval(() => response.write("."), 20);
    response.on("close", () => clearInterval(timer));
  };

  it.each<[string, RequestListener, object]>([
    ["answered HTTP 404", (_, response) => response.writeHead(404).end(), {}],
    ["wrong checksum", (_, response) => response.end("<h1>Sign in</h1>"), {}],
    ["was cut off", (_, response) => response.write("section", () => response.socket?.end()), {}],
    ["stalled", (_, response) => response.write("section"), { stallMs: 300 }],
    ["nothing arrived", () => {}, { stallMs: 300 }],
    ["did not finish", trickle, { totalMs: 300 }],
    ["more than the limit", (_, response) => response.end(Buffer.alloc(20_000)), { maxBytes: 10_000 }],
  ])("names the cause and the cure, and stores nothing: %s", async (cause, listener, limits) => {
    const { address } = await serve(listener);
    await expectRefusal({ packs: withGoodsAt((await publish()).packs, () => [address]), limits }, cause);
  });

  it("says so when the server cannot be reached", async () => {
    const { server, address } = await serve(() => {});
    server.on("connection", (socket) => socket.resetAndDestroy());
    await expectRefusal({ packs: withGoodsAt((await publish()).packs, () => [address]) }, "could not be reached");
  });

  it("refuses a folder with a changed or missing file, and a file given as the folder", async () => {
    const { packs, folder } = await publish();
    const goods = join(folder, "harmonized-system.csv");
    await writeFile(goods, FILES.goods.toString().replaceAll("\n", "\r\n"));
    await expectRefusal({ packs, from: folder }, `${goods} has the wrong checksum`);
    await expectRefusal({ packs, from: goods }, "takes the folder");
    await rm(goods);
    await expectRefusal({ packs, from: folder }, `${goods}: there is no such file`);
  });
});
