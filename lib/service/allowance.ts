import { clientDigest, limitReached, type RateLimit, rateLimit } from "@/lib/auth/rate-limit";
import type { PrismaClient } from "@/lib/db/generated/client";
import type { EidError } from "@/lib/errors";

export const EXPORTS_PER_HOUR = 60;
const HOUR = 3600;
const DAY = 24 * HOUR;

/** How much each client has been handed, by whichever page, route or process. */
export class Allowance {
  private readonly prisma: PrismaClient;
  private readonly contactsPerDay: number;
  private readonly exports: RateLimit;
  private readonly contacts: RateLimit;

  constructor(prisma: PrismaClient, contactsPerDay: number) {
    this.prisma = prisma;
    this.contactsPerDay = contactsPerDay;
    this.contacts = rateLimit(prisma, { name: "contacts", points: contactsPerDay, seconds: DAY });
    this.exports = rateLimit(prisma, {
      name: "exports",
      points: EXPORTS_PER_HOUR,
      seconds: HOUR,
      code: "too_many_exports",
      cause: `A visitor may download ${EXPORTS_PER_HOUR} files an hour.`,
    });
  }

  countExport(client: string): Promise<void> {
    return this.exports.consume(client);
  }

  /**
   * Counts the contact details of all these companies, or of none and gives the refusal. A company counts once a day,
   * so that a buyer who comes back to a shortlist spends nothing.
   */
  async countContacts(client: string, ids: readonly number[]): Promise<EidError | undefined> {
    if (ids.length === 0) return undefined;
    const { prisma } = this;
    const digest = await clientDigest(prisma, client);
    const keys = ids.map((id) => `seen:${digest}:${id}`);
    const marks = await prisma.rateLimit.findMany({ where: { key: { in: keys }, expire: { gt: new Date() } } });
    const seen = new Set(marks.map(({ key }) => key));
    const unseen = keys.filter((key) => !seen.has(key));
    if (unseen.length === 0) return undefined;
    const { left, msBeforeNext } = await this.contacts.spend(client, unseen.length);
    if (left >= 0) {
      await prisma.$executeRaw`
        INSERT INTO rate_limit (key, points, expire)
        SELECT key, 1, ${new Date(Date.now() + DAY * 1000)} FROM unnest(${unseen}::text[]) AS key ORDER BY key
        ON CONFLICT (key) DO UPDATE SET expire = excluded.expire`;
      return undefined;
    }
    const remaining = Math.max((await this.contacts.spend(client, -unseen.length)).left, 0);
    const limit = this.contactsPerDay.toLocaleString("en");
    const cause = `A visitor may have the contact details of ${limit} companies a day. This asks for ${unseen.length} more, and you have ${remaining} left.`;
    return limitReached("too_many_contacts", cause, msBeforeNext);
  }
}
