import type { Prisma, PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { changeUsers, lockOut } from "./users";

/** Gives a password to the user whom `choose` finds or makes, in one transaction, and ends that user's sessions. */
export async function setPassword(
  prisma: PrismaClient,
  password: string,
  choose: (tx: Prisma.TransactionClient) => Promise<string>,
): Promise<void> {
  const { hashPassword } = await import("better-auth/crypto");
  const hash = await hashPassword(password);
  await changeUsers(prisma, async (tx) => {
    const userId = await choose(tx);
    await lockOut(tx, userId);
    await tx.credential.create({ data: { userId, accountId: userId, password: hash } });
  });
}

export async function confirmPassword(prisma: PrismaClient, userId: string, password: string): Promise<void> {
  const { verifyPassword } = await import("better-auth/crypto");
  const credential = await prisma.credential.findUnique({ where: { userId } });
  if (credential && (await verifyPassword({ hash: credential.password, password }))) return;
  throw new EidError("invalid_request", "The current password is wrong.", { fields: { current: "is wrong" } });
}
