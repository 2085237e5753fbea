import { z } from "zod";
import { type ErrorCode, STATUS_OF } from "@/lib/errors";
import type { DirectoryStatus } from "@/lib/service/service";
import type { ErrorBody } from "../error-response";
import { count, text } from "./company-schemas";
import { named } from "./named";

export const health = named<DirectoryStatus & { status: "ok" }>("Health")(
  z.strictObject({
    status: z.literal("ok"),
    companies: count.describe("Listings that a search can find."),
    samples: z.boolean().describe("Whether those are the fictional sample listings."),
  }),
);

export const errorBody = named<ErrorBody>("Error")(
  z.strictObject({
    error: z.strictObject({
      code: z.enum([...(Object.keys(STATUS_OF) as ErrorCode[]), "internal_error"]),
      message: text.describe("The cause and the cure, fit to show as it is."),
      fields: z.record(text, text).optional().describe("A message for each parameter at fault."),
    }),
  }),
);
