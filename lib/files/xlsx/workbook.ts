import { posix } from "node:path";
import { FILE_LIMITS, tooLong } from "../limits";
import type { Source } from "../source";
import { type Archive, openArchive, type XmlHooks } from "./archive";
import { builtInFormat, type NumberFormat, numberFormat } from "./number-format";
import { SharedStrings } from "./shared-strings";

/** All that is needed to read a workbook's sheets. */
export interface Workbook {
  name: string;
  archive: Archive;
  /** The part of each sheet that is not hidden, by its name. */
  sheets: Map<string, string>;
  strings: SharedStrings;
  /** By the number of a cell's style. */
  formats: NumberFormat[];
}

const MAIN_PART = "xl/workbook.xml";
/** Of the parts that are held in memory, unpacked. */
const MOST_BYTES = { strings: 400_000_000, other: 20_000_000 };

async function parseWhole(archive: Archive, part: string, hooks: XmlHooks, most = MOST_BYTES.other): Promise<void> {
  for await (const _ of archive.parse(part, most, hooks));
}

/** XML cannot hold control characters, so a workbook writes them as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

async function readStrings(name: string, archive: Archive, part: string | undefined): Promise<SharedStrings> {
  const strings = new SharedStrings();
  let text = "";
  let isText = false;
  // A guide to pronunciation has text of its own.
  let isGuide = false;
  const hooks: XmlHooks = {
    open(tag): void {
      isGuide ||= tag === "rPh";
      isText = tag === "t" && !isGuide;
    },
    text(piece): void {
      if (isText) text += piece;
      if (text.length > FILE_LIMITS.stretch) throw tooLong(name, "A cell");
    },
    close(tag): void {
      isText = false;
      isGuide &&= tag !== "rPh";
      if (tag !== "si") return;
      strings.add(unescaped(text));
      text = "";
    },
  };
  if (part) await parseWhole(archive, part, hooks, MOST_BYTES.strings);
  return strings;
}

async function readFormats(archive: Archive, part: string | undefined, is1904: boolean): Promise<NumberFormat[]> {
  const codes = new Map<number, string>();
  const formats: NumberFormat[] = [];
  let isCellStyle = false;
  const hooks: XmlHooks = {
    open(tag, attribute): void {
      const id = Number(attribute("numFmtId"));
      isCellStyle ||= tag === "cellXfs";
      if (tag === "numFmt") codes.set(id, attribute("formatCode")?.slice(0, 255) ?? "");
      if (tag === "xf" && isCellStyle) formats.push(numberFormat(codes.get(id) ?? builtInFormat(id), is1904));
    },
    close(tag): void {
      isCellStyle &&= tag !== "cellXfs";
    },
  };
  if (part) await parseWhole(archive, part, hooks);
  return formats;
}

async function readWorkbook(source: Source): Promise<Workbook | undefined> {
  const archive = await openArchive(source);
  if (!archive.has(MAIN_PART)) return undefined;
  const links: { id?: string; kind: string; part: string }[] = [];
  await parseWhole(archive, "xl/_rels/workbook.xml.rels", {
    open(_, attribute): void {
      const part = posix.resolve("/xl", attribute("Target") ?? "").slice(1);
      if (archive.has(part)) links.push({ id: attribute("Id"), kind: posix.basename(attribute("Type") ?? ""), part });
    },
  });
  const sheets = new Map<string, string>();
  let is1904 = false;
  await parseWhole(archive, MAIN_PART, {
    open(tag, attribute): void {
      if (tag === "workbookPr") is1904 ||= /^(1|true)$/.test(attribute("date1904") ?? "");
      if (tag !== "sheet" || /hidden/i.test(attribute("state") ?? "")) return;
      const link = links.find(({ id }) => id === attribute("id"));
      if (link?.kind === "worksheet") sheets.set(attribute("name") ?? "", link.part);
    },
  });
  const partOf = (wanted: string): string | undefined => links.find(({ kind }) => kind === wanted)?.part;
  const strings = await readStrings(source.name, archive, partOf("sharedStrings"));
  return { name: source.name, archive, sheets, strings, formats: await readFormats(archive, partOf("styles"), is1904) };
}

const opened = new WeakMap<Source, Promise<Workbook | undefined>>();

/** Nothing for an archive of another kind. A source's texts are read once, however many of its sheets are tried. */
export function openWorkbook(source: Source): Promise<Workbook | undefined> {
  return opened.getOrInsertComputed(source, () => readWorkbook(source));
}
