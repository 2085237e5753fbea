import { Readable } from "node:stream";
import { EXPORT_TYPES } from "./export-response";

const TYPES = { ...EXPORT_TYPES, json: "application/json", jsonl: "application/jsonl" };

/** A file that is made as fast as the client takes it. A failure on the way breaks the download off. */
export function downloadResponse(name: string, format: keyof typeof TYPES, bytes: AsyncIterable<Buffer>): Response {
  return new Response(Readable.toWeb(Readable.from(bytes, { objectMode: false })) as ReadableStream, {
    headers: {
      "Content-Type": TYPES[format],
      "Content-Disposition": `attachment; filename="${name}.${format}"`,
      "Cache-Control": "no-store",
    },
  });
}
