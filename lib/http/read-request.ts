import type { z } from "zod";
import { EidError } from "@/lib/errors";
import { parseParameters } from "@/lib/text/parameters";

export const MAX_BODY_KILOBYTES = 256;

function invalidField(field: string, rule: string): EidError {
  return new EidError("invalid_request", `"${field}" ${rule}.`, { fields: { [field]: rule } });
}

function readFields<Shape>(schema: z.ZodType<Shape>, given: object): Shape {
  for (const [field, value] of Object.entries(given)) {
    if (typeof value === "string" && value.includes("\0")) throw invalidField(field, "must not hold a NUL character");
  }
  return parseParameters(schema, given);
}

/** Validates a query string, such as `?product=skids`. */
export function readQuery<Shape>(schema: z.ZodType<Shape>, queryString: string): Shape {
  const given = new Map<string, string>();
  for (const [field, value] of new URLSearchParams(queryString)) {
    if (given.has(field)) throw invalidField(field, "must be given only once");
    given.set(field, value);
  }
  return readFields(schema, Object.fromEntries(given));
}

/** Counts as it reads, since a chunked request declares no length. */
async function readBytes(request: Request): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      size += chunk.length;
      if (size <= MAX_BODY_KILOBYTES * 1024) chunks.push(chunk);
    },
  });
  // An oversized body is drained, not cut off: a client that is still sending would miss the answer.
  await request.body?.pipeTo(sink);
  if (size > MAX_BODY_KILOBYTES * 1024) {
    throw new EidError("body_too_large", `The body must be at most ${MAX_BODY_KILOBYTES} kB.`);
  }
  return Buffer.concat(chunks);
}

function parseObject(bytes: Buffer): object {
  const rule = "The body must be a JSON object in UTF-8.";
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new EidError("invalid_request", rule);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new EidError("invalid_request", rule);
  return value;
}

/** Validates a JSON body. */
export async function readBody<Shape>(schema: z.ZodType<Shape>, request: Request): Promise<Shape> {
  return readFields(schema, parseObject(await readBytes(request)));
}
