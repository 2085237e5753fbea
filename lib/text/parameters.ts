import { z } from "zod";
import { EidError } from "@/lib/errors";

// In a browser zod would try `eval`, which the content security policy forbids and reports.
if (typeof window !== "undefined") z.config({ jitless: true });

export function textParameter(maxLength: number): z.ZodString {
  return z.string("must be text").trim().max(maxLength, `must be at most ${maxLength} characters`);
}

/** A whole number within bounds, given as a number or as digits. */
export function countParameter(min: number, max: number): z.ZodType<number> {
  const rule = `must be a whole number from ${min} to ${max}`;
  const digits = z.string().regex(/^\d+$/, rule).transform(Number);
  return z.union([z.number(), digits], rule).pipe(z.number(rule).int(rule).min(min, rule).max(max, rule));
}

/** Validates what a request or a command line gave. An empty value counts as left out. */
export function parseParameters<Shape>(schema: z.ZodType<Shape>, given: object): Shape {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== "")));
  if (parsed.success) return parsed.data;
  const fields = Object.fromEntries(parsed.error.issues.map((issue) => [issue.path.join("."), issue.message]));
  const message = Object.entries(fields).map(([field, rule]) => `"${field}" ${rule}.`);
  throw new EidError("invalid_request", message.join(" "), { fields });
}
