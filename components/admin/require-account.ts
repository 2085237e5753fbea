import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Account, Role } from "@/lib/http/permit";
import { hasRole, homeOf } from "@/lib/http/roles";
import { VISITOR_HEADERS, visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export const signedInAccount = cache(async (): Promise<Account | undefined> => {
  const given = await headers();
  return runningService().accounts.ofCookie(given.get("cookie"), visitorOf(given));
});

/** For a page. Sends a visitor to sign in and back, and an account below `least` to where it begins. */
export async function requireAccount(least: Role): Promise<Account> {
  const account = await signedInAccount();
  if (!account) {
    const next = (await headers()).get(VISITOR_HEADERS.path) ?? "/admin";
    redirect(next === "/admin" ? "/admin/sign-in" : `/admin/sign-in?${new URLSearchParams({ next })}`);
  }
  if (!hasRole(account, least)) redirect(homeOf(account));
  return account;
}
