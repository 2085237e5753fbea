import { Readable } from "node:stream";
import { Parser } from "saxen";
import { type Entry, fromRandomAccessReaderPromise, RandomAccessReader } from "yauzl";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import { EidError, isEidError } from "@/lib/errors";
import { FILE_LIMITS, tooLong } from "../limits";
import type { Source } from "../source";

/** Names come without their namespace prefix, and text with its entities decoded. */
export interface XmlHooks {
  open?(name: string, attribute: (name: string) => string | undefined): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Archive {
  has(part: string): boolean;
  /** Parses a part that unpacks to at most `mostBytes`, and pauses after each piece of it. */
  parse(part: string, mostBytes: number, hooks: XmlHooks): AsyncGenerator<void>;
}

const MOST_PARTS = 10_000;
const DEEPEST = 100;
/** A sheet shrinks to about a tenth, and a zip bomb to a thousandth. A small part does no harm either way. */
const BOMB = { ratio: 200, bytes: 20_000_000 };

class SourceReader extends RandomAccessReader {
  private readonly source: Source;

  constructor(source: Source) {
    super();
    this.source = source;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.source.read(start, end), { objectMode: false });
  }
}

function damaged(name: string, cause: unknown): unknown {
  if (isEidError(cause) || explainDatabaseError(cause)) return cause;
  const cure = "Open it in a spreadsheet program and save it again, or download it again.";
  return new EidError("invalid_file", `${name} is a damaged or incomplete workbook. ${cure}`, { cause });
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The library's own decoding garbles characters beyond the Basic Multilingual Plane. */
function decoded(text: string, decode: (text: string) => string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:#(x?[\da-f]+)|\w+);/gi, (entity, number?: string) =>
    number ? String.fromCodePoint(Number(`0${number}`)) : decode(entity),
  );
}

async function* parseXml(name: string, xml: AsyncIterable<string>, hooks: XmlHooks): AsyncGenerator<void> {
  let stretch = 0;
  let depth = 0;
  const parser = new Parser()
    .on("openTag", (tag, attributes, decode) => {
      stretch = 0;
      if (++depth > DEEPEST) throw new Error("The XML is nested too deeply.");
      hooks.open?.(localName(tag), (wanted) => {
        const all = attributes();
        const value = all[wanted] ?? (wanted === "id" ? Object.entries(all).find(isId)?.[1] : undefined);
        return value && decoded(value, decode);
      });
    })
    .on("closeTag", (tag) => {
      depth--;
      hooks.close?.(localName(tag));
    })
    .on("text", (text, decode) => hooks.text?.(decoded(text, decode)))
    .on("cdata", (text) => hooks.text?.(text));
  for await (const text of xml) {
    stretch += text.length;
    parser.write(text);
    if (stretch > FILE_LIMITS.stretch) throw tooLong(name, "A cell");
    yield;
  }
  parser.end();
}

function isId([attribute]: [string, string]): boolean {
  return localName(attribute) === "id";
}

/** Sizes are checked before a part is unpacked; the zip reader stops at a part that is larger than it declared. */
export async function openArchive(source: Source): Promise<Archive> {
  const { name } = source;
  const parts = new Map<string, Entry>();
  const fail = (error: unknown): never => {
    throw damaged(name, error);
  };
  const options = { lazyEntries: true, autoClose: false };
  const zip = await fromRandomAccessReaderPromise(new SourceReader(source), source.size, options).catch(fail);
  try {
    if (zip.entryCount > MOST_PARTS) throw new Error("The archive has too many parts.");
    for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
  } catch (error) {
    fail(error);
  }
  return {
    has: (part) => parts.has(part.toLowerCase()),
    async *parse(part, mostBytes, hooks): AsyncGenerator<void> {
      try {
        const entry = parts.get(part.toLowerCase());
        if (!entry) throw new Error(`The archive lacks ${part}.`);
        const most = Math.min(mostBytes, Math.max(BOMB.bytes, entry.compressedSize * BOMB.ratio));
        if (entry.uncompressedSize > most) {
          const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString("en-US")} MB`;
          const sizes = `${megabytes(entry.uncompressedSize)}, past the limit of ${megabytes(most)}`;
          throw new EidError("file_too_large", `A part of ${name} unpacks to ${sizes}. Save it as "CSV UTF-8".`);
        }
        yield* parseXml(name, (await zip.openReadStreamPromise(entry)).setEncoding("utf8"), hooks);
      } catch (error) {
        fail(error);
      }
    },
  };
}
