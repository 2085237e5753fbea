import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { openDatabase } from "@/lib/db/database";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { type AccountsService, accountsService } from "./service";

const caller = { client: "203.0.113.9", origin: "http://127.0.0.1:3000" };
const ADMIN = { email: "admin@directory.example", password: "a long test password" };
const EDITOR = { email: "editor@directory.example", password: "another test password" };

const tokenIn = (path = "") => path.split("=")[1] ?? "";
const cookieOf = (cookies: string[]) => cookies.map((cookie) => cookie.split(";")[0]).join("; ");

describe.each(STORE_KINDS)("accounts on the %s database", (kind) => {
  let database: TemporaryDatabase;
  let accounts: AccountsService;

  const redeem = async (link: string | undefined, who: typeof ADMIN) =>
    cookieOf(await accounts.redeemLink({ token: tokenIn(link), ...who }, caller));
  const firstAdmin = async () => redeem(await accounts.firstAdminLink(), ADMIN);
  const invited = async (role: "admin" | "editor") => redeem(await accounts.invite({ ...EDITOR, role }), EDITOR);
  const idOf = async ({ email }: typeof ADMIN) =>
    (await database.prisma.user.findUniqueOrThrow({ where: { email } })).id;

  beforeAll(async () => {
    database = await temporaryDatabase(kind);
    accounts = accountsService({ database });
  });
  beforeEach(() => database.prisma.$executeRaw`TRUNCATE account, api_key, rate_limit CASCADE`.then(() => {}));
  afterAll(() => database.close());

  it("signs the first admin in through a link, with a session that another process accepts", async () => {
    const cookie = await firstAdmin();
    const other = await openDatabase(database.settings);
    const account = await accountsService({ database: other }).ofCookie(cookie, caller).finally(other.close);
    expect(account).toMatchObject({ actor: ADMIN.email, role: "admin", companyId: null });
    expect(await accounts.firstAdminLink()).toBeUndefined();
  });

  it("signs sessions with the secret that a restore has brought, as a process started later does", async () => {
    await firstAdmin();
    await database.prisma.secret.updateMany({ data: { value: "the secret of another directory's backup" } });
    const cookie = cookieOf(await accounts.signIn(ADMIN, caller));
    const other = await openDatabase(database.settings);
    const account = await accountsService({ database: other }).ofCookie(cookie, caller).finally(other.close);
    expect(account).toMatchObject({ actor: ADMIN.email });
  });

  it("makes one admin of the links that two processes printed, used at once", async () => {
    const links = [await accounts.firstAdminLink(), await accounts.firstAdminLink()];
    await Promise.allSettled([redeem(links[0], ADMIN), redeem(links[1], EDITOR)]);
    expect(await accounts.users()).toHaveLength(1);
  });

  it("refuses a link that is used, expired or made up", async () => {
    const refused = { code: "forbidden" };
    const link = await accounts.invite({ ...EDITOR, role: "editor" });
    await redeem(link, EDITOR);
    await expect(redeem(link, EDITOR)).rejects.toMatchObject(refused);
    const old = await accounts.firstAdminLink();
    await database.prisma.passwordLink.updateMany({ data: { expiresAt: new Date(0) } });
    await expect(redeem(old, ADMIN)).rejects.toMatchObject(refused);
    await expect(redeem("token=", ADMIN)).rejects.toMatchObject(refused);
  });

  it("sets only its own account's password with an invitation, whatever address comes with it", async () => {
    await firstAdmin();
    const cookie = await redeem(await accounts.invite({ ...EDITOR, role: "editor" }), {
      ...EDITOR,
      email: ADMIN.email,
    });
    expect(await accounts.ofCookie(cookie, caller)).toMatchObject({ actor: EDITOR.email, role: "editor" });
  });

  it("makes the cookie Secure under an https origin alone", async () => {
    await firstAdmin();
    const [plain] = await accounts.signIn(ADMIN, caller);
    expect(plain).toMatch(/^eid\.session_token=.*; HttpOnly; SameSite=Lax$/);
    const [secure] = await accounts.signIn(ADMIN, { ...caller, origin: "https://suppliers.example" });
    expect(secure).toMatch(/^__Secure-.*; Secure/);
  });

  it("ends a session at sign-out, reset, removal and a change of password", async () => {
    const admin = await firstAdmin();
    const editor = await invited("editor");
    const link = await accounts.resetPassword(await idOf(EDITOR));
    expect(await accounts.ofCookie(editor, caller)).toBeUndefined();
    await expect(accounts.signIn(EDITOR, caller)).rejects.toMatchObject({ code: "unauthorized" });
    const again = await redeem(link, EDITOR);
    await accounts.remove(await idOf(EDITOR));
    expect(await accounts.ofCookie(again, caller)).toBeUndefined();

    const account = { id: await idOf(ADMIN), actor: ADMIN.email, role: "admin", companyId: null } as const;
    const change = (current: string) =>
      accounts.changePassword(account, { current, password: "a newer password" }, caller);
    await expect(change("a guess")).rejects.toMatchObject({ fields: { current: "is wrong" } });
    const renewed = cookieOf(await change(ADMIN.password));
    expect(await accounts.ofCookie(admin, caller)).toBeUndefined();
    expect(await accounts.ofCookie(renewed, caller)).toEqual(account);
    await accounts.signOut(renewed, caller);
    expect(await accounts.ofCookie(renewed, caller)).toBeUndefined();
  });

  it("keeps an admin who can sign in, even when two remove each other at once", async () => {
    await firstAdmin();
    const id = await idOf(ADMIN);
    await accounts.invite({ email: "invited@directory.example", role: "admin" });
    await expect(accounts.remove(id)).rejects.toMatchObject({ code: "conflict" });
    await expect(accounts.setRole(id, "editor")).rejects.toMatchObject({ code: "conflict" });
    await expect(accounts.resetPassword(id)).rejects.toMatchObject({ code: "conflict" });
    await invited("admin");
    await Promise.allSettled([id, await idOf(EDITOR)].map(accounts.remove));
    expect((await accounts.users()).filter(({ hasPassword }) => hasPassword)).toHaveLength(1);
  });

  it("stops a client after ten wrong passwords, leaves the owner a way in, and stores no address", async () => {
    await firstAdmin();
    const guesses = Array.from({ length: 12 }, () =>
      accounts.signIn({ ...ADMIN, password: "a guess" }, caller).catch(({ status }) => status),
    );
    expect((await Promise.all(guesses)).sort()).toEqual([...Array(10).fill(401), 429, 429]);
    await expect(accounts.signIn(ADMIN, caller)).rejects.toMatchObject({ status: 429 });
    expect(await accounts.signIn(ADMIN, { ...caller, client: "203.0.113.10" })).not.toEqual([]);
    const { rateLimit, session } = database.prisma;
    expect(JSON.stringify([await rateLimit.findMany(), await session.findMany()])).not.toContain("203.0.113");
  });

  it("knows an API key by its digest until it is revoked", async () => {
    const key = await accounts.createKey({ name: "CRM", role: "editor" });
    await expect(accounts.createKey({ name: "CRM", role: "admin" })).rejects.toMatchObject({ code: "conflict" });
    expect(await accounts.ofKey(key)).toMatchObject({ actor: "API key CRM", role: "editor" });
    const stored = await database.prisma.apiKey.findFirstOrThrow();
    expect(JSON.stringify(stored)).not.toContain(key.slice(10));
    expect(stored.lastUsedAt).not.toBeNull();
    await accounts.revokeKey(stored.id);
    expect(await accounts.ofKey(key)).toBeUndefined();
  });
});
