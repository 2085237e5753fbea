import type { PrismaClient } from "@/lib/db/generated/client";
import { foldPhrase } from "@/lib/text/tokens";
import type { Content } from "./content";
import { type Keys, keysOf, NO_KEYS } from "./duplicates/keys";
import { traitsOf } from "./duplicates/traits";
import { withWriteLock } from "./lock";
import { storedCompanies } from "./read-companies";
import { updateRows } from "./rows";

const BATCH_SIZE = 1000;
/** Far below the 2,046 bytes that Postgres allows a word. */
const LONG_WORD = /(?<=\S{100})\S+/gu;

export function listWords(text: string): string {
  const words = foldPhrase(text);
  return words.length > 100 ? words.replace(LONG_WORD, "") : words;
}

/** The columns that a company is looked up by, which follow from its content. */
export function lookupColumns(content: Content, isSample: boolean, keys?: Keys): Keys & { words: string } {
  if (content.status === "discarded") return { ...NO_KEYS, words: "" };
  const words = listWords(`${content.name} ${content.formerNames.join(" ")} ${content.city ?? ""}`);
  return { ...(isSample ? NO_KEYS : (keys ?? keysOf(traitsOf(content)))), words };
}

/** Fills them in for companies that were stored before they existed. SQL cannot work them out in a migration. */
export async function fillLookupColumns(prisma: PrismaClient): Promise<void> {
  for (;;) {
    // The order makes the planner use the index, with or without statistics.
    const rows = await prisma.$queryRaw<{ id: number }[]>`
      SELECT id FROM company WHERE name_key IS NULL ORDER BY name_key LIMIT ${BATCH_SIZE}`;
    if (rows.length === 0) return;
    await withWriteLock(prisma, async (tx) => {
      const companies = await storedCompanies(
        tx,
        rows.map(({ id }) => id),
      );
      const filled = companies.map((company) => ({ id: company.id, ...lookupColumns(company, company.isSample) }));
      await updateRows(tx, "company", filled);
    });
  }
}
