import type { Account } from "@/lib/auth/account";
import { EidError } from "@/lib/errors";
import { runningService } from "@/lib/service/running";
import { hasRole } from "./roles";
import { refuseCrossSiteWrite } from "./same-site";
import { visitorOf } from "./visitor";

export type { Account };

/** An admin may do all that an editor may, and an editor all that a company's own account may. */
export type Role = Account["role"];

async function accountOf(request: Request): Promise<Account> {
  const { accounts } = runningService();
  const { headers, url } = request;
  // A key opens the published API alone, and so can make no account or other key that would outlive it.
  const takesKeys = new URL(url).pathname.startsWith("/api/v1/");
  const key = takesKeys && /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (key) {
    const account = await accounts.ofKey(key);
    if (account) return account;
    throw new EidError("unauthorized", "This API key is unknown, or has been revoked.");
  }
  const account = await accounts.ofCookie(headers.get("cookie"), visitorOf(headers));
  if (!account) {
    throw new EidError(
      "unauthorized",
      takesKeys ? 'Sign in, or send an API key as "Authorization: Bearer KEY".' : "Sign in first.",
    );
  }
  refuseCrossSiteWrite(request);
  return account;
}

/** The account of a request's session or API key. Refuses one below `least`, and a write from another site. */
export async function permit(request: Request, least: Role): Promise<Account> {
  const account = await accountOf(request);
  if (!hasRole(account, least)) throw new EidError("forbidden", `This needs the role of an ${least}.`);
  return account;
}
