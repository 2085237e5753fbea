import { isAscii } from "node:buffer";
import iconv, { type Encoding } from "iconv-lite";
import { chardet } from "jschardet";
import { FILE_LIMITS, tooLong } from "./limits";
import type { Source } from "./source";

/** What Windows saves text in. Offered every encoding, the detector takes a short list for DOS or Mac text. */
const ENCODINGS = "utf-8 utf-16 windows-1252 windows-1250 windows-1251 cp932 cp949 gb18030 big5".split(" ");

/** None for bytes that are no text. */
export function detectEncoding(bytes: Buffer): Encoding | null {
  return chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 })
    .encoding as Encoding | null;
}

/** A file is too large to be judged whole. The sample is its first piece that is not ASCII, however late that comes. */
export async function encodingOf(source: Source): Promise<Encoding | null> {
  for await (const piece of source.read()) {
    // A sample that began with `BMW` would be taken for a bitmap.
    if (!isAscii(piece)) return detectEncoding(piece.subarray(piece.toString("latin1", 0, 99).search(/[^A-Z]|$/)));
  }
  return "UTF-8";
}

export async function* readText(source: Source, encoding: Encoding): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const piece of source.read()) yield decoder.write(piece);
  yield decoder.end() ?? "";
}

/** The lines without their ends, many at a time. Node's `readline` would hold a line of any length. */
export async function* readLines(source: Source, encoding: Encoding): AsyncGenerator<string[]> {
  let count = 0;
  let rest = "";
  for await (const text of readText(source, encoding)) {
    // A carriage return at the very end may be half of a line end.
    const lines = (rest + text).split(/\r\n|\n|\r(?!$)/);
    if ((lines[0]?.length ?? 0) > FILE_LIMITS.stretch) throw tooLong(source.name, `Line ${count + 1}`);
    rest = lines.pop() ?? "";
    count += lines.length;
    yield lines;
  }
  if (rest) yield [rest.replace(/\r$/, "")];
}
