import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { openColumn, readTextRows } from "./classify-input";

const folder = await mkdtemp(join(tmpdir(), "eid-test-"));
afterAll(() => rm(folder, { recursive: true }));

async function read(content: string | Buffer, column: string) {
  const path = join(folder, "lines.csv");
  await writeFile(path, content);
  const rows = [];
  for await (const row of readTextRows(await openColumn(path, column))) rows.push(row);
  return rows;
}

it("finds the column in a UTF-16 export whose title names it too", async () => {
  const content = Buffer.from("\ufeffLine items\r\n\r\nId\tLine Items\r\n1\tcafé chairs\r\n", "utf16le");
  expect(await read(content, "line_items")).toEqual([{ line: 4, cells: ["1", "café chairs"], text: "café chairs" }]);
});

it("takes the commas of a one-column list as text", async () => {
  expect(await read('text\nnuts, bolts\n"rope, nylon"', "text")).toMatchObject([
    { text: "nuts, bolts" },
    { text: "rope, nylon" },
  ]);
});

it("keeps a broken row's line, and reads on", async () => {
  expect(await read('id,text,note\n1,"rope,x\n2,bolts', "text")).toMatchObject([
    { cells: ['1,"rope,x', "", ""], fault: expect.stringContaining("quote") },
    { cells: ["2", "bolts", ""], text: "bolts", fault: undefined },
  ]);
});

it("names the headers when the column is missing, and will not choose between two", async () => {
  await expect(read("id;item\n1;rope", "text")).rejects.toThrow(/no column "text". Line 1 has "id", "item"/);
  await expect(read("text,Text\na,b", "text")).rejects.toThrow(/several columns/);
});
