import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import type pg from "pg";
import type { Question } from "./questions";

const BATCH = 5000;
const TABLE = `
  CREATE TABLE listing (
    id int, name text, products text[], details text[], description text, sic text[], "majorGroups" text[], area text,
    types text[], size int, employees int, sales bigint, founded int, certifications text[], "_geo" json,
    lat float8, lng float8, words tsvector)`;
const INSERT = `
  INSERT INTO listing
  SELECT id, name, products, details, description, sic, "majorGroups", area, types, size, employees, sales, founded,
    certifications, NULL, ("_geo" ->> 'lat')::float8, ("_geo" ->> 'lng')::float8,
    to_tsvector('english', concat_ws(' ', name, array_to_string(products || details, ' '), description))
  FROM json_populate_recordset(NULL::listing, $1::json)`;

/** Postgres's own text search, over the peers' file. */
export async function loadFullText(client: pg.Client, path: string): Promise<void> {
  await client.query(TABLE);
  const batch: string[] = [];
  const flush = (): Promise<unknown> => client.query(INSERT, [`[${batch.splice(0)}]`]);
  for await (const line of createInterface(createReadStream(path))) if (batch.push(line) === BATCH) await flush();
  await flush();
  await client.query("CREATE INDEX ON listing USING gin (words); CREATE INDEX ON listing (area); ANALYZE listing");
}

function facet(value: string): string {
  return `(SELECT json_agg(f) FROM (SELECT ${value}, count(*) FROM found GROUP BY 1 ORDER BY 2 DESC LIMIT 8) f)`;
}

/** One statement gives the total, the ranked page and the four facets. A listing must hold all the words. */
export async function searchFullText(client: pg.Client, { words, condition, offset }: Question): Promise<void> {
  const query = "plainto_tsquery('english', $1)";
  await client.query(
    `WITH found AS MATERIALIZED (
       SELECT id, name, sic, area, types, size, ${words ? `ts_rank(words, ${query})` : "0"} AS rank FROM listing
       WHERE ${words ? `words @@ ${query}` : "$1 = ''"} AND ${condition?.sql ?? "true"})
     SELECT (SELECT count(*) FROM found), ${["unnest(sic)", "area", "unnest(types)", "size"].map(facet)},
       (SELECT json_agg(page) FROM (SELECT * FROM found ORDER BY rank DESC, id OFFSET ${offset} LIMIT 20) page)`,
    [words],
  );
}
