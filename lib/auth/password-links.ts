import type { Prisma, PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { setPassword } from "./passwords";
import { digestOf, newToken } from "./tokens";
import { addUser } from "./users";

const FIRST_ADMIN_HOURS = 24;
const USER_HOURS = 7 * 24;

type Db = Prisma.TransactionClient;

/** Gives the link's path. With no user, the link makes the first admin. */
export async function issueLink(db: Db, userId: string | null): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(Date.now() + (userId ? USER_HOURS : FIRST_ADMIN_HOURS) * 3600_000);
  await db.passwordLink.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db.passwordLink.create({ data: { digest: digestOf(token), userId, expiresAt } });
  return `/admin/setup?token=${token}`;
}

export async function hasAdmin(db: Db): Promise<boolean> {
  return (await db.user.count({ where: { role: "admin" } })) > 0;
}

/** Whose password a link sets: nobody's yet, for the first admin's. */
export async function readLink(db: Db, token: string): Promise<{ id: string; email: string } | null> {
  const link = await db.passwordLink.findFirst({
    where: { digest: digestOf(token), expiresAt: { gt: new Date() } },
    select: { user: { select: { id: true, email: true } } },
  });
  if (link && (link.user || !(await hasAdmin(db)))) return link.user;
  throw new EidError("forbidden", "This link has been used, or has expired. Ask an admin for a new one.");
}

/** Uses a link up, and gives the address of its account. `email` counts only for the first admin. */
export async function redeemLink(
  prisma: PrismaClient,
  { token, email, password }: { token: string; email: string; password: string },
): Promise<string> {
  // Read before the password is hashed, so that a made-up link costs next to nothing.
  const owner = await readLink(prisma, token);
  await setPassword(prisma, password, async (tx) => {
    const user = await readLink(tx, token);
    await tx.passwordLink.deleteMany({ where: { userId: null, digest: digestOf(token) } });
    return user?.id ?? addUser(tx, { email, role: "admin" });
  });
  return owner?.email ?? email;
}
