import type pg from "pg";
import { listTables } from "@/lib/db/dump/tables";

/** What people put into a directory, by table. All else follows from these, or comes with a first start. */
const HOLDINGS = [
  { table: "company", what: "companies", where: "NOT is_sample AND status::text <> 'discarded'" },
  { table: "account", what: "accounts" },
  { table: "api_key", what: "API keys" },
  { table: "lesson", what: "taught terms" },
  { table: "synonym", what: "synonyms", where: "state <> 'suggested'" },
  { table: "link", what: "pinned or removed links", where: "state <> 'learned'" },
  { table: "branding", what: "a name or logo", where: "name IS NOT NULL OR logo IS NOT NULL" },
  { table: "review_item", what: "submissions", where: "kind = 'submission'" },
];

/** The kinds of data that the directory has. Sample listings alone are none. */
export async function holdingsOf(client: pg.ClientBase): Promise<string[]> {
  const tables = (await listTables(client)).map(({ name }) => name);
  const found: string[] = [];
  for (const { table, what, where = "true" } of HOLDINGS.filter((each) => tables.includes(each.table))) {
    if ((await client.query(`SELECT FROM "${table}" WHERE ${where} LIMIT 1`)).rowCount) found.push(what);
  }
  return found;
}
