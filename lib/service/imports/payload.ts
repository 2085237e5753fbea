import { z } from "zod";

/** What `beginStep` gives each of an import's jobs. */
export const payloadSchema = z.object({ importId: z.number(), actor: z.string(), sheet: z.string().optional() });
