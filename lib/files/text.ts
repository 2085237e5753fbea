import { isAscii, isUtf8 } from "node:buffer";
import chardet from "chardet";
import iconv, { type Encoding } from "iconv-lite";
import { FILE_LIMITS, tooLong } from "./limits";
import type { Source } from "./source";

/** A piece may end in the middle of a character. */
function beginsUtf8(piece: Buffer): boolean {
  return [0, 1, 2, 3].some((cut) => {
    const whole = piece.subarray(0, piece.length - cut);
    return isUtf8(whole) && !isAscii(whole);
  });
}

/** Judged by the first stretch that says anything about it, however late that comes. */
export async function encodingOf(source: Source): Promise<Encoding | undefined> {
  for await (const piece of source.read()) {
    if (isAscii(piece)) continue;
    // The detector takes English prose with only a few such characters for Latin-1.
    if (beginsUtf8(piece)) return "UTF-8";
    // As in browsers, Latin-1 means Windows-1252: curly quotes and the euro sign may come after the sample.
    const encoding = (chardet.detect(piece) ?? "").replace(/^ISO-8859-1$/, "windows-1252");
    return iconv.encodingExists(encoding) ? encoding : undefined;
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
