import type { z } from "zod";
import type { Account } from "@/lib/auth/account";
import { accountOfKey, createKey, type KeyView, listKeys, type NewKey, revokeKey } from "@/lib/auth/api-keys";
import { hasAdmin, issueLink, readLink, redeemLink } from "@/lib/auth/password-links";
import { confirmPassword, setPassword } from "@/lib/auth/passwords";
import { secretOf } from "@/lib/auth/secret";
import type { Sessions } from "@/lib/auth/sessions";
import { limitingGuesses } from "@/lib/auth/sign-in-limit";
import {
  addUser,
  changeUsers,
  listUsers,
  type NewUser,
  removeUser,
  setRole,
  type UserView,
  withdrawPassword,
} from "@/lib/auth/users";
import type { ServiceContext } from "../context";
import type { passwordChangeSchema, setupSchema, signInSchema } from "./requests";

/** `origin` decides whether the cookie is Secure. */
interface Caller {
  client: string;
  origin: string;
}

/** The values of Set-Cookie. */
type Cookies = string[];

export interface AccountsService {
  ofCookie(cookie: string | null, caller: Caller): Promise<Account | undefined>;
  ofKey(key: string): Promise<Account | undefined>;
  signIn(request: z.infer<typeof signInSchema>, caller: Caller): Promise<Cookies>;
  signOut(cookie: string, caller: Caller): Promise<Cookies>;
  /** Ends all the account's sessions, and opens a new one. */
  changePassword(account: Account, request: z.infer<typeof passwordChangeSchema>, caller: Caller): Promise<Cookies>;
  hasAdmin(): Promise<boolean>;
  /** The path of a new one-time link, while there is no admin. */
  firstAdminLink(): Promise<string | undefined>;
  readLink(token: string): Promise<{ email: string } | null>;
  redeemLink(request: z.infer<typeof setupSchema>, caller: Caller): Promise<Cookies>;
  users(): Promise<UserView[]>;
  /** These two give the path of the link that sets the password. */
  invite(user: NewUser): Promise<string>;
  resetPassword(id: string): Promise<string>;
  setRole(id: string, role: "admin" | "editor"): Promise<void>;
  remove(id: string): Promise<void>;
  keys(): Promise<KeyView[]>;
  createKey(key: NewKey): Promise<string>;
  revokeKey(id: number): Promise<void>;
}

export function accountsService({ database: { prisma } }: Pick<ServiceContext, "database">): AccountsService {
  const opened = new Map<string, Sessions>();
  async function sessionsOf({ origin }: Caller): Promise<Sessions> {
    const isSecure = origin.startsWith("https:");
    const secret = await secretOf(prisma);
    const key = `${isSecure} ${secret}`;
    // Loaded here to keep better-auth out of the server's start.
    const sessions = opened.get(key) ?? (await import("@/lib/auth/sessions")).openSessions(prisma, secret, isSecure);
    opened.set(key, sessions);
    return sessions;
  }
  const open = async (email: string, password: string, caller: Caller): Promise<Cookies> =>
    (await sessionsOf(caller)).open(email, password);

  return {
    ofCookie: async (cookie, caller) => (cookie ? (await sessionsOf(caller)).read(cookie) : undefined),
    ofKey: (key) => accountOfKey(prisma, key),
    signIn: ({ email, password }, caller) =>
      limitingGuesses(prisma, { ...caller, email }, () => open(email, password, caller)),
    signOut: async (cookie, caller) => (await sessionsOf(caller)).close(cookie),
    async changePassword({ id, actor: email }, { current, password }, caller): Promise<Cookies> {
      await limitingGuesses(prisma, { ...caller, email }, () => confirmPassword(prisma, id, current));
      await setPassword(prisma, password, async () => id);
      return open(email, password, caller);
    },
    hasAdmin: () => hasAdmin(prisma),
    firstAdminLink: async () => ((await hasAdmin(prisma)) ? undefined : issueLink(prisma, null)),
    readLink: (token) => readLink(prisma, token),
    redeemLink: async (request, caller) => open(await redeemLink(prisma, request), request.password, caller),
    users: () => listUsers(prisma),
    invite: (user) => changeUsers(prisma, async (tx) => issueLink(tx, await addUser(tx, user))),
    resetPassword: (id) =>
      changeUsers(prisma, async (tx) => {
        await withdrawPassword(tx, id);
        return issueLink(tx, id);
      }),
    setRole: (id, role) => setRole(prisma, id, role),
    remove: (id) => removeUser(prisma, id),
    keys: () => listKeys(prisma),
    createKey: (key) => createKey(prisma, key),
    revokeKey: (id) => revokeKey(prisma, { id }),
  };
}
