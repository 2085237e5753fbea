import { RateLimiterMemory } from "rate-limiter-flexible";
import { EidError, type ErrorCode } from "@/lib/errors";

export const EXPORTS_PER_HOUR = 60;
const HOUR = 3600;

function refusal(code: ErrorCode, cause: string, msBeforeNext: number): EidError {
  const retryAfter = Math.max(Math.ceil(msBeforeNext / 1000), 1);
  const [count, unit] = retryAfter > HOUR ? [retryAfter / HOUR, "hour" as const] : [retryAfter / 60, "minute" as const];
  const when = new Intl.RelativeTimeFormat("en").format(Math.ceil(count), unit);
  return new EidError(code, `${cause} The count starts afresh ${when}.`, { retryAfter });
}

/** How much each client has been handed, by whichever page or route. */
export class Allowance {
  private readonly exports = new RateLimiterMemory({ points: EXPORTS_PER_HOUR, duration: HOUR });
  private readonly contacts: RateLimiterMemory;
  /** A company counts once a day, so that a buyer who comes back to a shortlist spends nothing. */
  private readonly seen = new RateLimiterMemory({ points: 1, duration: 24 * HOUR });

  constructor(contactsPerDay: number) {
    this.contacts = new RateLimiterMemory({ points: contactsPerDay, duration: 24 * HOUR });
  }

  async countExport(client: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.exports.penalty(client);
    if (consumedPoints <= EXPORTS_PER_HOUR) return;
    throw refusal("too_many_exports", `A visitor may download ${EXPORTS_PER_HOUR} files an hour.`, msBeforeNext);
  }

  /** Counts the contact details of all these companies, or of none and gives the refusal. */
  async countContacts(client: string, ids: readonly number[]): Promise<EidError | undefined> {
    const keys = ids.map((id) => `${client} ${id}`);
    const marks = await Promise.all(keys.map((key) => this.seen.get(key)));
    const unseen = keys.filter((_, position) => !marks[position]);
    if (unseen.length === 0) return undefined;
    const { consumedPoints, msBeforeNext } = await this.contacts.penalty(client, unseen.length);
    if (consumedPoints <= this.contacts.points) {
      await Promise.all(unseen.map((key) => this.seen.penalty(key)));
      return undefined;
    }
    const { remainingPoints } = await this.contacts.reward(client, unseen.length);
    const limit = this.contacts.points.toLocaleString("en");
    const cause = `A visitor may have the contact details of ${limit} companies a day. This asks for ${unseen.length} more, and you have ${remainingPoints} left.`;
    return refusal("too_many_contacts", cause, msBeforeNext);
  }
}
