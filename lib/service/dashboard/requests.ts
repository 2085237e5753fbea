import { z } from "zod";
import { textParameter } from "@/lib/text/parameters";

export const nameSchema = z.object({
  name: textParameter(60)
    .regex(/^\P{Cc}*$/u, "must be one line of text")
    .optional(),
});

export const lessonSchema = z.object({
  kind: z.enum(["term", "correction"], "must be term or correction").default("term"),
  code: textParameter(4),
  text: z.string("must be text"),
});
