import type { Migration } from "@/lib/db/migration-history";

// As Prisma writes them.
const CREATION = /(CREATE TYPE "(\w+)" AS ENUM \()([^)]*)/g;
const ADDITION = /(ALTER TYPE "(\w+)" ADD VALUE) ('\w+');/g;

/**
 * The same migrations, for one transaction: each enum is created with the values that are added to it later.
 * Before version 17, Postgres refuses a value in the transaction that added it, even if that also made the type.
 */
export function withWholeEnums(migrations: Migration[]): Migration[] {
  const additions = migrations.flatMap(({ sql }) => [...sql.matchAll(ADDITION)]);
  function whole(_: string, opening: string, name: string, values: string): string {
    const added = additions.filter(([, , type]) => type === name).map(([, , , value]) => value);
    return opening + [...new Set([...values.split(", "), ...added])].join(", ");
  }
  return migrations.map((migration) => ({
    ...migration,
    sql: migration.sql.replace(CREATION, whole).replace(ADDITION, "$1 IF NOT EXISTS $3;"),
  }));
}
