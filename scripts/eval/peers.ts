import { PGlite } from "@electric-sql/pglite";
import { create, insertMultiple, search } from "@orama/orama";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { isFunctionWord } from "@/lib/text/function-words";
import { words } from "@/lib/text/tokens";

/** Another search engine over a list of texts. Each matches any word of a query, with stemming and stop words. */
export interface Peer {
  name: string;
  /** Positions in the list of texts, best first. */
  search(query: string, limit: number): Promise<number[]>;
  close(): Promise<void>;
}

export type OpenPeer = (texts: readonly string[]) => Promise<Peer>;

/** The peers get EID's own words and stop list, so that no gap between them comes from punctuation or accents. */
function keywords(text: string): string[] {
  return words(text).filter((word) => !isFunctionWord(word));
}

/** BM25+ at its defaults. */
export async function openMiniSearch(texts: readonly string[]): Promise<Peer> {
  const index = new MiniSearch({ fields: ["text"], tokenize: keywords, processTerm: (word) => stemmer(word) });
  index.addAll(texts.map((text, id) => ({ id, text })));
  return {
    name: "MiniSearch",
    search: async (query, limit) =>
      index
        .search(query, { combineWith: "OR" })
        .slice(0, limit)
        .map(({ id }) => Number(id)),
    close: async () => {},
  };
}

/** BM25+ with `b` at 0: Orama's term frequency is already divided by length, so its default penalises length twice. */
async function openOrama(texts: readonly string[]): Promise<Peer> {
  // Orama scores a prefix as a full match (`car` in `carbon`), and its `exact` option undoes stemming. A closing
  // mark on each stem leaves no stem the prefix of another.
  const tokenizer = { stemmer: (word: string): string => `${stemmer(word)}$`, allowDuplicates: true };
  const index = create({ schema: { text: "string" }, components: { tokenizer }, sort: { enabled: false } });
  await insertMultiple(
    index,
    texts.map((text, id) => ({ id: String(id), text: keywords(text).join(" ") })),
  );
  return {
    name: "Orama",
    search: async (query, limit) => {
      const term = keywords(query).join(" ");
      // Orama answers an empty term with every document.
      return term === ""
        ? []
        : (await search(index, { term, limit, threshold: 1, relevance: { b: 0, d: 1 } })).hits.map(({ id }) =>
            Number(id),
          );
    },
    close: async () => {},
  };
}

/** `ts_rank` over a GIN index. Normalisation 16 divides by 1 + the logarithm of the number of distinct words. */
async function openPostgres(texts: readonly string[]): Promise<Peer> {
  const database = await PGlite.create();
  await database.query(
    `CREATE TABLE document AS SELECT (position - 1)::int AS id, to_tsvector('english', text) AS lexemes
     FROM unnest($1::text[]) WITH ORDINALITY AS texts (text, position)`,
    [texts.map((text) => keywords(text).join(" "))],
  );
  await database.exec("CREATE INDEX ON document USING gin (lexemes); ANALYZE document");
  return {
    name: "Postgres full-text",
    search: async (query, limit) => {
      const { rows } = await database.query<{ id: number }>(
        `SELECT id FROM document, websearch_to_tsquery('english', $1) AS query WHERE lexemes @@ query
         ORDER BY ts_rank(lexemes, query, 16) DESC, id LIMIT $2`,
        [keywords(query).join(" or "), limit],
      );
      return rows.map(({ id }) => id);
    },
    close: () => database.close(),
  };
}

export const PEERS: readonly OpenPeer[] = [openMiniSearch, openOrama, openPostgres];
