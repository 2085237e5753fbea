import type { Prisma, PrismaClient, Role } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";

export interface NewUser {
  email: string;
  role: Role;
  /** The slug of the listing that a `company` account edits. */
  company?: string;
}

export interface UserView {
  id: string;
  email: string;
  role: Role;
  company: { id: number; name: string } | null;
  hasPassword: boolean;
}

/** One change of accounts at a time, so that two admins cannot remove each other, nor two people become the first. */
export function changeUsers<Result>(
  prisma: PrismaClient,
  change: (tx: Prisma.TransactionClient) => Promise<Result>,
): Promise<Result> {
  return prisma.$transaction(async (tx) => {
    await tx.$executeRaw`LOCK TABLE account IN SHARE ROW EXCLUSIVE MODE`;
    return change(tx);
  });
}

export async function listUsers(prisma: PrismaClient): Promise<UserView[]> {
  const users = await prisma.user.findMany({
    select: {
      id: true,
      email: true,
      role: true,
      company: { select: { id: true, name: true } },
      credential: { select: { id: true } },
    },
    orderBy: [{ role: "asc" }, { email: "asc" }],
  });
  return users.map(({ credential, ...user }) => ({ ...user, hasPassword: credential !== null }));
}

export async function findUser(
  db: Prisma.TransactionClient,
  where: { id: string } | { email: string },
): Promise<{ id: string; role: Role }> {
  const user = await db.user.findUnique({ where, select: { id: true, role: true } });
  if (!user) throw new EidError("not_found", "There is no such account. It may have been removed.");
  return user;
}

async function companyIdOf(tx: Prisma.TransactionClient, slug: string): Promise<number> {
  const company = await tx.company.findFirst({
    where: { slug, isSample: false, status: { notIn: ["deleted", "merged", "discarded"] } },
    select: { id: true },
  });
  if (company) return company.id;
  const rule = "must be the address of a real company's page, such as /companies/acme";
  throw new EidError("invalid_request", `"company" ${rule}.`, { fields: { company: rule } });
}

/** Adds a user without a password, and gives the id. */
export async function addUser(tx: Prisma.TransactionClient, { email, role, company = "" }: NewUser): Promise<string> {
  if (await tx.user.count({ where: { email } })) {
    throw new EidError("conflict", `${email} has an account already. Reset its password instead.`);
  }
  const companyId = role === "company" ? await companyIdOf(tx, company) : null;
  return (await tx.user.create({ data: { email, role, companyId } })).id;
}

async function keepAnAdmin(tx: Prisma.TransactionClient, leavingId: string): Promise<void> {
  if (await tx.user.count({ where: { role: "admin", id: { not: leavingId }, credential: { isNot: null } } })) return;
  throw new EidError("conflict", "This is the last admin who can sign in. Add another one first.");
}

export function setRole(prisma: PrismaClient, id: string, role: "admin" | "editor"): Promise<void> {
  return changeUsers(prisma, async (tx) => {
    if ((await findUser(tx, { id })).role === "admin" && role !== "admin") await keepAnAdmin(tx, id);
    await tx.user.update({ where: { id }, data: { role, companyId: null } });
  });
}

/** Its sessions and links go with it. */
export function removeUser(prisma: PrismaClient, id: string): Promise<void> {
  return changeUsers(prisma, async (tx) => {
    if ((await findUser(tx, { id })).role === "admin") await keepAnAdmin(tx, id);
    await tx.user.delete({ where: { id } });
  });
}

/** Ends the user's sessions and links, and takes the password away. */
export async function lockOut(tx: Prisma.TransactionClient, userId: string): Promise<void> {
  await tx.credential.deleteMany({ where: { userId } });
  await tx.session.deleteMany({ where: { userId } });
  await tx.passwordLink.deleteMany({ where: { userId } });
}

/** For a reset, which the last admin may not be left waiting on. */
export async function withdrawPassword(tx: Prisma.TransactionClient, id: string): Promise<void> {
  if ((await findUser(tx, { id })).role === "admin") await keepAnAdmin(tx, id);
  await lockOut(tx, id);
}
