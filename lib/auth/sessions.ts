import { prismaAdapter } from "better-auth/adapters/prisma";
import { isAPIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import type { Account } from "./account";

const SESSION_DAYS = 14;

export interface Sessions {
  /** Gives the values of Set-Cookie. */
  open(email: string, password: string): Promise<string[]>;
  read(cookie: string): Promise<Account | undefined>;
  /** Gives the values of Set-Cookie. */
  close(cookie: string): Promise<string[]>;
}

/** better-auth's own HTTP handler is mounted nowhere, so that nothing of it can be reached but these three calls. */
export function openSessions(prisma: PrismaClient, secret: string, isSecure: boolean): Sessions {
  // This variable would overrule the option below.
  process.env.BETTER_AUTH_TELEMETRY = "0";
  const { api } = betterAuth({
    database: prismaAdapter(prisma, { provider: "postgresql" }),
    secret,
    emailAndPassword: { enabled: true, disableSignUp: true },
    account: { modelName: "credential" },
    user: {
      additionalFields: {
        role: { type: ["admin", "editor", "company"], input: false },
        companyId: { type: "number", required: false, input: false },
      },
    },
    session: { expiresIn: SESSION_DAYS * 86_400, disableSessionRefresh: true },
    advanced: {
      cookiePrefix: "eid",
      useSecureCookies: isSecure,
      ipAddress: { disableIpTracking: true },
      // The tables leave out what only OAuth and e-mail need.
      database: { validateSchema: false },
    },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });

  return {
    async open(email, password): Promise<string[]> {
      const { headers } = await api.signInEmail({ body: { email, password }, returnHeaders: true }).catch((error) => {
        if (!isAPIError(error) || error.statusCode >= 500) throw error;
        throw new EidError("unauthorized", "The e-mail address or the password is wrong.");
      });
      await prisma.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
      return headers.getSetCookie();
    },
    async read(cookie): Promise<Account | undefined> {
      const { user } = (await api.getSession({ headers: new Headers({ cookie }) })) ?? {};
      return user && { id: user.id, actor: user.email, role: user.role, companyId: user.companyId ?? null };
    },
    async close(cookie): Promise<string[]> {
      return (await api.signOut({ headers: new Headers({ cookie }), returnHeaders: true })).headers.getSetCookie();
    },
  };
}
