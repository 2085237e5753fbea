import { z } from "zod";
import { countParameter, textParameter } from "@/lib/text/parameters";
import { SHORTEST_PASSWORD } from "../caps";

const LONGEST_PASSWORD = 128;

const EMAIL_RULE = "must be an e-mail address";
const PASSWORD_RULE = `must be ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters`;

const email = z.string(EMAIL_RULE).trim().toLowerCase().max(254, EMAIL_RULE).pipe(z.email(EMAIL_RULE));
const givenPassword = z.string("must be given");
const password = z.string(PASSWORD_RULE).min(SHORTEST_PASSWORD, PASSWORD_RULE).max(LONGEST_PASSWORD, PASSWORD_RULE);
const staffRole = z.enum(["admin", "editor"], "must be admin or editor");

export const userIdSchema = z.object({ id: z.uuid("must be an account's id") });
export const keyIdSchema = z.object({ id: countParameter(1, 2 ** 31 - 1) });
export const emailSchema = z.object({ email });
export const passwordSchema = z.object({ password });
export const signInSchema = z.object({ email, password: givenPassword });
export const setupSchema = z.object({ token: textParameter(100), email, password });
export const passwordChangeSchema = z.object({ current: givenPassword, password });
export const roleSchema = z.object({ role: staffRole });

export const newUserSchema = z
  .object({
    email,
    role: z.enum(["admin", "editor", "company"], "must be admin, editor or company"),
    // A page's whole address is easier to come by than its slug.
    company: textParameter(500)
      .transform((text) => /\/companies\/([^/?#]+)/.exec(text)?.[1] ?? text)
      .optional(),
  })
  .refine(({ role, company }) => role === "company" || !company, {
    path: ["company"],
    error: "goes only with the role company",
  });

export const newKeySchema = z.object({
  name: textParameter(60).regex(/^\P{Cc}+$/u, "must be one line of text"),
  role: staffRole.default("editor"),
});
