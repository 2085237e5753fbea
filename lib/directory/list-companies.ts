import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import type { CompanyStatus } from "@/lib/db/generated/enums";
import { fillLookupColumns, listWords } from "./lookup-columns";
import type { Company } from "./profile";
import { companiesById } from "./read-companies";

export interface CompanyQuery {
  /** Each word must begin a word of the name, a former name or the city. */
  text?: string;
  /** Without one, all but the deleted and the merged. */
  status?: CompanyStatus;
  /** Keeps to the companies that this import created or changed. */
  importId?: number;
  after?: number;
  limit: number;
}

export interface CompanyPage {
  /** The newest first. */
  companies: Company[];
  /** The `after` of the next page. */
  next: number | null;
}

const PRESENT: CompanyStatus[] = ["draft", "pending", "published", "archived"];
const MOST_WORDS = 10;

/** Each form of the query starts from the index that bounds its work. */
function idsQuery({ text = "", status, importId, after = 2 ** 31 - 1, limit }: CompanyQuery): Prisma.Sql {
  const statuses = status ? [status] : PRESENT;
  const isShown = Prisma.sql`NOT (is_sample AND (SELECT has_real_listings FROM directory_state))`;
  const isWanted = Prisma.sql`status::text = ANY(${statuses}::text[]) AND ${isShown}`;
  if (text.trim()) {
    const words = listWords(text).split(" ").filter(Boolean).slice(0, MOST_WORDS);
    const isOfImport =
      importId === undefined
        ? Prisma.empty
        : Prisma.sql`AND EXISTS (SELECT FROM company_change WHERE import_id = ${importId} AND company_id = id)`;
    return Prisma.sql`
      WITH found AS MATERIALIZED (
        SELECT id, status, is_sample FROM company
        WHERE array_to_tsvector(string_to_array(words, ' ')) @@ ${words.map((word) => `'${word}':*`).join(" & ")}::tsquery)
      SELECT id FROM found WHERE id < ${after} AND ${isWanted} ${isOfImport} ORDER BY id DESC LIMIT ${limit + 1}`;
  }
  if (importId !== undefined) {
    return Prisma.sql`
      SELECT DISTINCT company_id AS id FROM company_change
      WHERE import_id = ${importId} AND company_id < ${after} AND (SELECT ${isWanted} FROM company WHERE id = company_id)
      ORDER BY company_id DESC LIMIT ${limit + 1}`;
  }
  return Prisma.sql`
    SELECT id FROM unnest(${statuses}::text[]::company_status[]) wanted, LATERAL (
      SELECT id FROM company WHERE status >= wanted AND (status, id) < (wanted, ${after}::int) AND ${isShown}
      ORDER BY status DESC, id DESC LIMIT ${limit + 1}) newest
    ORDER BY id DESC LIMIT ${limit + 1}`;
}

/** The admin's list, published or not. Samples are in it for as long as the public sees them. */
export async function listCompanies(prisma: PrismaClient, query: CompanyQuery): Promise<CompanyPage> {
  await fillLookupColumns(prisma);
  const rows = await prisma.$queryRaw<{ id: number }[]>(idsQuery(query));
  const ids = rows.slice(0, query.limit).map(({ id }) => id);
  return { companies: await companiesById(prisma, ids), next: rows.length > query.limit ? (ids.at(-1) ?? null) : null };
}
