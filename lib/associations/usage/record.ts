import { loadCatalog } from "@/lib/catalog/catalog";
import type { Prisma, PrismaClient } from "@/lib/db/generated/client";
import type { End } from "../links/decide";
import { fadedWeight } from "../links/fading";
import { forgetIndustryLinks } from "../links/industry-links";
import { type Pair, pairOf } from "../links/pair";
import { areLineal } from "../rank";
import type { Pseudonym } from "./visitor-key";

/** Choices so near in time are of one visit. */
export const VISIT_MS: number = 30 * 60 * 1000;
/**
 * So many different visitors must choose a pair within one key's week. Weeks are not added up below this, since
 * under a new key one returning visitor looks like another.
 */
export const CROWD = 5;
/** A choice is paired with so many before it, so that one who opens everything says little. */
const RECENT_CHOICES = 5;

/** Whether the vote strengthened a link. */
async function vote(tx: Prisma.TransactionClient, who: Pseudonym, pair: Pair, now: Date): Promise<boolean> {
  const { subject, first, second, firstCompanyId, secondCompanyId } = pair;
  const topic = { week: who.week, subject, first, second };
  const data = { ...topic, voter: who.voterOn(`${subject} ${first} ${second}`) };
  if ((await tx.usageVote.createMany({ data, skipDuplicates: true })).count === 0) return false;
  const voters = await tx.usageVote.count({ where: topic });
  if (voters < CROWD) return false;
  // The state is left alone, so a removed link stays removed.
  await tx.$executeRaw`
    INSERT INTO link (subject, first, second, first_company_id, second_company_id, weight, used_at)
    SELECT ${subject}::link_subject, ${first}, ${second}, ${firstCompanyId}::int, ${secondCompanyId}::int,
      ${voters === CROWD ? CROWD : 1}::float8, ${now.toISOString()}::timestamptz
    WHERE ${subject}::link_subject = 'industry'
      OR (SELECT count(*) FROM company WHERE id IN (${firstCompanyId}::int, ${secondCompanyId}::int)) = 2
    ON CONFLICT (subject, first, second) DO UPDATE
    SET weight = ${fadedWeight(now)} + excluded.weight, used_at = excluded.used_at`;
  return true;
}

/** Notes a choice, and counts its visitor once for each pair that it makes with the visit's other choices. */
export async function recordChoice(
  prisma: PrismaClient,
  who: Pseudonym,
  { subject, item }: End,
  now: Date = new Date(),
): Promise<void> {
  const { sic } = loadCatalog();
  const visit = { week: who.week, visitor: who.visitor, subject };
  const strengthened = await prisma.$transaction(async (tx) => {
    // Choices are counted one at a time, or two last voters of a crowd would each miss the other.
    await tx.$executeRaw`SELECT FROM usage_key WHERE week = ${who.week} FOR NO KEY UPDATE`;
    const earlier = await tx.usageEvent.findMany({
      where: { ...visit, item: { not: item }, at: { gt: new Date(now.getTime() - VISIT_MS) } },
      orderBy: { at: "desc" },
      take: RECENT_CHOICES,
    });
    await tx.usageEvent.upsert({
      where: { week_visitor_subject_item: { ...visit, item } },
      create: { ...visit, item, at: now },
      update: { at: now },
    });
    let any = false;
    for (const other of earlier) {
      if (subject === "industry" && areLineal(sic, item, other.item)) continue;
      if (await vote(tx, who, pairOf(subject, item, other.item), now)) any = true;
    }
    return any;
  });
  if (strengthened && subject === "industry") forgetIndustryLinks(prisma);
}
