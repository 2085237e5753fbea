import type { PrismaClient } from "@/lib/db/generated/client";
import type { SearchQuery } from "@/lib/search/query";
import { SEARCH_DAYS } from "../caps";

export interface CountedSearch {
  /** A query string. */
  query: string;
  count: number;
  /** How many listings it found the last time. */
  found: number;
}

export interface SearchReport {
  total: number;
  frequent: CountedSearch[];
  unanswered: CountedSearch[];
}

/** The most different searches that are held between writes, and that are kept of one day. */
export const MOST_SEARCHES = 1000;
const LONGEST_SEARCH = 200;
const WRITE_MS = 30_000;
const REPORTED = 15;

const WORDS = ["q", "industry", "product", "location"] as const;
const REFINEMENTS = ["sic", "type", "employees", "sales", "years", "certification", "offset"] as const;

/** None for a page, an order or a narrowing of a search that is counted already, nor for what may be a person's address. */
function keyOf(query: SearchQuery): string | undefined {
  if (query.sort !== "relevance" || REFINEMENTS.some((field) => query[field])) return undefined;
  const words = WORDS.map((field) => query[field]).join("");
  if (words === "" || words.length > LONGEST_SEARCH || /\S@\S/.test(words)) return undefined;
  const given = [...WORDS, "find" as const].filter((field) => query[field]);
  return `${new URLSearchParams(given.map((field) => [field, query[field].toLowerCase().replace(/\s+/g, " ")]))}`;
}

/** Counts searches in memory, and adds them to the database's counts now and then. */
export class SearchCounts {
  private readonly prisma: PrismaClient;
  private held = new Map<string, CountedSearch>();
  private timer: NodeJS.Timeout | undefined;

  constructor(prisma: PrismaClient) {
    this.prisma = prisma;
  }

  record(search: SearchQuery, found: number): void {
    const query = keyOf(search);
    if (!query) return;
    const count = (this.held.get(query)?.count ?? 0) + 1;
    if (count > 1 || this.held.size < MOST_SEARCHES) this.held.set(query, { query, count, found });
    // An outage loses these counts, and the index's follower reports it.
    this.timer ??= setTimeout(() => this.write().catch(() => {}), WRITE_MS).unref();
  }

  async write(): Promise<void> {
    const rows = [...this.held.values()];
    this.held = new Map();
    clearTimeout(this.timer);
    this.timer = undefined;
    if (rows.length === 0) return;
    await this.prisma.$transaction(async (tx) => {
      // Two processes would otherwise lock the same rows in different orders.
      await tx.$executeRaw`LOCK TABLE search_count IN SHARE ROW EXCLUSIVE MODE`;
      await tx.$executeRaw`
        INSERT INTO search_count (day, query, count, found, last_at)
        SELECT current_date, query, count, found, clock_timestamp()
        FROM json_to_recordset(${JSON.stringify(rows)}::json) AS held (query text, count int, found int)
        ON CONFLICT (day, query) DO UPDATE
        SET count = search_count.count + excluded.count, found = excluded.found, last_at = excluded.last_at`;
      await tx.$executeRaw`DELETE FROM search_count WHERE day <= current_date - ${SEARCH_DAYS}::int`;
      await tx.$executeRaw`
        DELETE FROM search_count WHERE day = current_date AND query IN (
          SELECT query FROM search_count WHERE day = current_date
          ORDER BY count DESC, last_at DESC OFFSET ${MOST_SEARCHES})`;
    });
  }

  async report(): Promise<SearchReport> {
    await this.write();
    const searches = await this.prisma.$queryRaw<(CountedSearch & { total: number })[]>`
      WITH summed AS (
        SELECT query, sum(count)::float8 AS count, (array_agg(found ORDER BY day DESC))[1] AS found, max(last_at) AS last_at
        FROM search_count WHERE day > current_date - ${SEARCH_DAYS}::int GROUP BY query
      ), ranked AS (
        SELECT *, sum(count) OVER () AS total,
          row_number() OVER (PARTITION BY found = 0 ORDER BY count DESC, last_at DESC) AS rank
        FROM summed
      )
      SELECT query, count, found, total FROM ranked WHERE rank <= ${REPORTED} ORDER BY count DESC, last_at DESC`;
    const counted = searches.map(({ total, ...search }) => search);
    return {
      total: searches[0]?.total ?? 0,
      frequent: counted.slice(0, REPORTED),
      unanswered: counted.filter(({ found }) => found === 0),
    };
  }
}
