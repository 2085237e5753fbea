import { z } from "zod";
import type { Account } from "@/lib/auth/account";
import { textParameter } from "@/lib/text/parameters";

export const SHORTEST_PASSWORD = 10;
const LONGEST_PASSWORD = 128;

/** Each may do all that those before it may. */
const ROLES = ["company", "editor", "admin"] as const;

export function hasRole({ role }: Pick<Account, "role">, least: Account["role"]): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** Where an account begins. */
export function homeOf({ companyId }: Pick<Account, "companyId">): string {
  return companyId === null ? "/admin" : `/admin/companies/${companyId}`;
}

const EMAIL_RULE = "must be an e-mail address";
const PASSWORD_RULE = `must be ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters`;

const email = z.string(EMAIL_RULE).trim().toLowerCase().max(254, EMAIL_RULE).pipe(z.email(EMAIL_RULE));
const givenPassword = z.string("must be given");
const password = z.string(PASSWORD_RULE).min(SHORTEST_PASSWORD, PASSWORD_RULE).max(LONGEST_PASSWORD, PASSWORD_RULE);
const staffRole = z.enum(["admin", "editor"], "must be admin or editor");

export const emailSchema = z.object({ email });
export const passwordSchema = z.object({ password });
export const signInSchema = z.object({ email, password: givenPassword });
export const setupSchema = z.object({ token: textParameter(100), email, password });
export const passwordChangeSchema = z.object({ current: givenPassword, password });
export const roleSchema = z.object({ role: staffRole });

export const newUserSchema = z.object({
  email,
  role: z.enum(ROLES, "must be admin, editor or company"),
  // A page's whole address is easier to come by than its slug.
  company: textParameter(500)
    .transform((text) => /\/companies\/([^/?#]+)/.exec(text)?.[1] ?? text)
    .optional(),
});

export const newKeySchema = z.object({
  name: textParameter(60).regex(/^\P{Cc}+$/u, "must be one line of text"),
  role: staffRole.default("editor"),
});
