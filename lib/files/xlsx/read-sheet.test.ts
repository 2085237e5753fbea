import { expect, it } from "vitest";
import { rowsXml, sheetCells, workbookOf } from "@/test/workbooks";

const styles =
  '<numFmts><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="#,##0\\ [$€-407]"/></numFmts>' +
  '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>' +
  '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="10"/><xf numFmtId="165"/></cellXfs>';
const strings = `<si><r><t>Ac</t></r><r><t>me &amp; &#x1F600;</t></r><rPh><t>guide</t></rPh></si>${Array.from({ length: 1500 }, (_, n) => `<si><t>é${n + 1}</t></si>`).join("")}`;

it.each([
  ['<c t="s"><v>0</v></c>', "Acme & 😀"],
  ['<c t="s"><v>1023</v></c>', "é1023"],
  ['<c t="s"><v>1500</v></c>', "é1500"],
  ['<x:c t="inlineStr"><x:is><x:t>a_x000A_b</x:t></x:is></x:c>', "a\nb"],
  ["<c><v>4415.1999999999998</v></c>", "4415.2"],
  ["<c><v>1.5550100999E10</v></c>", "15550100999"],
  ['<c s="1"><v>31898</v></c>', "1987-05-01"],
  ['<c s="2"><v>1730</v></c>', "01730"],
  ['<c s="3"><v>0.995</v></c>', "99.5%"],
  ['<c s="4"><v>1200</v></c>', "€ 1200"],
  ["<c><f>1+2</f><v>3</v></c>", "3"],
  ["<c><f>1+2</f></c>", "=1+2"],
  ['<c t="str"><f>HYPERLINK("https://a.example","A")</f><v>A</v></c>', '=HYPERLINK("https://a.example","A")'],
])("reads %s as %j", async (cell, text) => {
  expect(await sheetCells(workbookOf({ sheets: { A: `<row>${cell}</row>` }, strings, styles }))).toEqual([[text]]);
});

it("keeps a cell in its column, and passes over hidden sheets", async () => {
  const sheets = { "(Lists)": rowsXml([["x"]]), A: '<row r="9"><c r="C9"><v>1</v></c><c r="XFD9" s="1"/></row>' };
  expect(await sheetCells(workbookOf({ sheets }))).toEqual([["", "", "1"]]);
});

it("stops at a part that unpacks to more than it declares", async () => {
  const bytes = workbookOf({ sheets: { A: "<row/>".repeat(100_000) } });
  const declaredSize = bytes.lastIndexOf("xl/s0.xml") - 22;
  bytes.writeUInt32LE(1000, declaredSize);
  await expect(sheetCells(bytes)).rejects.toThrow(/damaged/);
});
