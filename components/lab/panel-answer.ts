import type { z } from "zod";
import { type Outcome, outcomeOf } from "@/lib/http/outcome";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { readQuery } from "@/lib/http/read-request";

interface Panel<Answer> {
  /** A field's value in the address. */
  typed(name: string): string;
  /** None while the address holds none of the schema's fields. */
  outcome: Outcome<Answer> | undefined;
}

/** Answers the request that a panel's address holds. */
export async function askPanel<Request, Answer>(
  searchParams: Promise<PageParameters>,
  schema: z.ZodType<Request> & { shape: object },
  ask: (request: Request) => Answer | Promise<Answer>,
): Promise<Panel<Answer>> {
  const given = toSearchParams(await searchParams);
  const typed = (name: string): string => given.get(name) ?? "";
  const isAsked = Object.keys(schema.shape).some(typed);
  return { typed, outcome: isAsked ? await outcomeOf(() => ask(readQuery(schema, `${given}`))) : undefined };
}
