import type { z } from "zod";
import { EidError, isEidError } from "@/lib/errors";
import { parseParameters } from "@/lib/text/parameters";

export const MAX_BODY_KILOBYTES = 256;
/** An oversized body is drained up to this, not cut off: a client that is still sending would miss the answer. */
const MOST_DRAINED_BYTES = 32 * 1024 * 1024;

function invalidField(field: string, rule: string): EidError {
  return new EidError("invalid_request", `"${field}" ${rule}.`, { fields: { [field]: rule } });
}

/** Postgres stores neither a NUL nor half a surrogate pair. */
function storable(field: string, text: string): string {
  if (text.includes("\0")) throw invalidField(field.replaceAll("\0", ""), "must not hold a NUL character");
  return text.toWellFormed();
}

/** Validates a query string, such as `?product=skids`. */
export function readQuery<Shape>(schema: z.ZodType<Shape>, queryString: string): Shape {
  const given = new Map<string, string>();
  for (const [field, value] of new URLSearchParams(queryString)) {
    if (given.has(field)) throw invalidField(field, "must be given only once");
    given.set(field, storable(field, value));
  }
  return parseParameters(schema, Object.fromEntries(given));
}

/** Counts as it reads, since a chunked request declares no length. */
export async function readBytes(request: Request, kilobytes: number): Promise<Buffer<ArrayBuffer>> {
  const tooLarge = (): EidError => new EidError("body_too_large", `The body must be at most ${kilobytes} kB.`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      size += chunk.length;
      if (size <= kilobytes * 1024) chunks.push(chunk);
      else if (size > MOST_DRAINED_BYTES) throw tooLarge();
    },
  });
  await request.body?.pipeTo(sink);
  if (size > kilobytes * 1024) throw tooLarge();
  return Buffer.concat(chunks);
}

function parseObject(bytes: Buffer): object {
  const rule = "The body must be a JSON object in UTF-8.";
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes), (field, item) => {
      storable(field, field);
      return typeof item === "string" ? storable(field, item) : item;
    });
  } catch (error) {
    throw isEidError(error) ? error : new EidError("invalid_request", rule);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new EidError("invalid_request", rule);
  return value;
}

/** Validates a JSON body. */
export async function readBody<Shape>(
  schema: z.ZodType<Shape>,
  request: Request,
  kilobytes = MAX_BODY_KILOBYTES,
): Promise<Shape> {
  return parseParameters(schema, parseObject(await readBytes(request, kilobytes)));
}
