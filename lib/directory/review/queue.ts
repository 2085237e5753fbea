import { Prisma, type PrismaClient } from "@/lib/db/generated/client";
import { ReviewKind } from "@/lib/db/generated/enums";
import { EidError } from "@/lib/errors";
import { pick, STATED_FIELDS } from "../content";
import { blankProfile, type Company, type Profile } from "../profile";
import { companiesById } from "../read-companies";

export type { ReviewKind };

export interface ReviewItem {
  id: number;
  kind: ReviewKind;
  /** Absent for a submission, which is no company until it is approved. */
  company: Company | null;
  /** The company that this one, or the submission, may be the same as. The older of a pair. */
  other: Company | null;
  /** A submitted profile, or the company as a correction would leave it. */
  proposal: Profile | null;
  /** The fields that a correction would change. */
  proposedFields: string[];
  reasons: string[];
  message: string | null;
  email: string | null;
  /** ISO 8601. */
  createdAt: string;
}

export interface ReviewPage {
  items: ReviewItem[];
  /** The `after` of the next page. */
  next: string | null;
}

interface ItemRow extends Pick<ReviewItem, "id" | "kind" | "reasons" | "message" | "email"> {
  rank: number;
  company_id: number | null;
  other_id: number | null;
  proposal: Partial<Profile> | null;
  created_at: Date;
}

const KINDS = Object.values(ReviewKind);
const CURSOR = new RegExp(`^(${KINDS.join("|")})\\.(\\d{1,3})\\.(\\d{1,9})$`);

export async function reviewCounts(prisma: PrismaClient): Promise<Record<ReviewKind, number>> {
  const counts = { submission: 0, correction: 0, report: 0, draft: 0, duplicate: 0, code: 0, place: 0 };
  for (const { kind, _count } of await prisma.reviewItem.groupBy({ by: "kind", _count: true })) counts[kind] = _count;
  return counts;
}

function following(cursor: string): Prisma.Sql {
  const [, kind, rank, id] = CURSOR.exec(cursor) ?? [];
  if (!kind) throw new EidError("invalid_request", "That is no page of the review queue. Start from its first page.");
  return Prisma.sql`(kind, rank, id) > (${kind}::text::review_kind, ${Number(rank)}::int, ${Number(id)}::int)`;
}

/** What people wait for comes first, the oldest first; then the likeliest duplicates; then the most doubtful codes. */
export async function reviewQueue(
  prisma: PrismaClient,
  { id, kind, after, limit }: { id?: number; kind?: ReviewKind; after?: string; limit: number },
): Promise<ReviewPage> {
  const found = await prisma.$queryRaw<ItemRow[]>`
    SELECT id, kind::text, rank, company_id, other_id, reasons, proposal, message, email, created_at FROM review_item item
    WHERE ${kind ? Prisma.sql`kind = ${kind}::review_kind` : Prisma.sql`true`} AND ${after ? following(after) : Prisma.sql`true`}
      AND ${id === undefined ? Prisma.sql`true` : Prisma.sql`id = ${id}`}
    ORDER BY item.kind, rank, id LIMIT ${limit + 1}`;
  const rows = found.slice(0, limit);
  const ids = rows.flatMap((row) => [row.company_id, row.other_id]).filter((id) => id !== null);
  const companies = new Map<number | null, Company>(
    (await companiesById(prisma, ids)).map((company) => [company.id, company]),
  );
  const items = rows.map(({ rank, company_id, other_id, proposal, created_at, ...item }): ReviewItem => {
    const company = companies.get(company_id) ?? null;
    return {
      ...item,
      company,
      other: companies.get(other_id) ?? null,
      proposal: proposal && { ...blankProfile(""), ...(company && pick<Profile>(company, STATED_FIELDS)), ...proposal },
      proposedFields: company && proposal ? STATED_FIELDS.filter((field) => field in proposal) : [],
      createdAt: created_at.toISOString(),
    };
  });
  const last = rows.at(-1);
  return { items, next: last && found.length > limit ? `${last.kind}.${last.rank}.${last.id}` : null };
}
