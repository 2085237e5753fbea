import type { Account } from "@/lib/auth/account";

/** Each may do all that those before it may. */
const ROLES = ["company", "editor", "admin"] as const;

export function hasRole({ role }: Pick<Account, "role">, least: Account["role"]): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** Where an account begins. */
export function homeOf({ companyId }: Pick<Account, "companyId">): string {
  return companyId === null ? "/admin" : `/admin/companies/${companyId}`;
}
