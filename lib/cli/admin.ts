import { randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { createKey, listKeys, revokeKey } from "@/lib/auth/api-keys";
import { setPassword } from "@/lib/auth/passwords";
import { addUser, findUser, listUsers, removeUser } from "@/lib/auth/users";
import { emailSchema, newKeySchema, newUserSchema, passwordSchema } from "@/lib/service/accounts/requests";
import { parseParameters } from "@/lib/text/parameters";
import { inDatabase } from "./in-database";
import { plain } from "./terminal-text";

interface PasswordSource {
  passwordStdin?: boolean;
}

/** A password is never an argument, which other users of the machine could read. */
async function givePassword(
  { passwordStdin }: PasswordSource,
  choose: Parameters<typeof setPassword>[2],
): Promise<string> {
  const given = passwordStdin
    ? (await text(process.stdin)).replace(/\r?\n$/, "")
    : randomBytes(15).toString("base64url");
  const { password } = parseParameters(passwordSchema, { password: given });
  await inDatabase((prisma) => setPassword(prisma, password, choose));
  return passwordStdin ? "" : `\nPassword: ${password}\nIt is not shown again. Change it at /admin/password.`;
}

/** `eid admin create EMAIL` */
export async function createCommand(
  email: string,
  { company, role = company ? "company" : "admin", ...source }: PasswordSource & { role?: string; company?: string },
): Promise<void> {
  const user = parseParameters(newUserSchema, { email, role, company });
  const note = await givePassword(source, (tx) => addUser(tx, user));
  console.log(`Added the ${user.role} account ${user.email}. Sign in at /admin.${note}`);
}

/** `eid admin reset-password EMAIL` */
export async function resetCommand(email: string, source: PasswordSource): Promise<void> {
  const where = parseParameters(emailSchema, { email });
  const note = await givePassword(source, async (tx) => (await findUser(tx, where)).id);
  console.log(`${where.email} has a new password, and is signed out everywhere.${note}`);
}

/** `eid admin remove EMAIL` */
export async function removeCommand(email: string): Promise<void> {
  const where = parseParameters(emailSchema, { email });
  await inDatabase(async (prisma) => removeUser(prisma, (await findUser(prisma, where)).id));
  console.log(`Removed ${where.email}.`);
}

/** `eid admin list` */
export async function listCommand(): Promise<void> {
  const [users, keys] = await inDatabase((prisma) => Promise.all([listUsers(prisma), listKeys(prisma)]));
  if (users.length === 0) console.log('There is no account. "eid admin create EMAIL" adds one.');
  for (const { role, email, company, hasPassword } of users) {
    const notes = `${company ? ` (${plain(company.name)})` : ""}${hasPassword ? "" : ", no password yet"}`;
    console.log(`${role.padEnd(8)} ${email}${notes}`);
  }
  for (const { role, name, start, lastUsedAt } of keys) {
    const use = lastUsedAt ? `last used ${lastUsedAt.toISOString().slice(0, 10)}` : "never used";
    console.log(`${role.padEnd(8)} API key "${name}" (${start}…), ${use}`);
  }
}

/** `eid admin create-key NAME`: prints the key alone, for a script to take. */
export async function createKeyCommand(name: string, { role }: { role: string }): Promise<void> {
  const key = parseParameters(newKeySchema, { name, role });
  console.log(await inDatabase((prisma) => createKey(prisma, key)));
}

/** `eid admin revoke-key NAME` */
export async function revokeKeyCommand(name: string): Promise<void> {
  await inDatabase((prisma) => revokeKey(prisma, { name }));
  console.log(`Revoked the key "${name}".`);
}
