import { join } from "node:path";
import { identityOf } from "@/lib/directory/identity";
import type { Company } from "@/lib/directory/profile";
import { evidenceOf } from "@/lib/directory/revise";
import { fileSource } from "@/lib/files/source";
import { readCompanies } from "@/lib/ingest/entries";
import type { Engine } from "@/lib/matching/engine";
import { ListingIndex } from "@/lib/search/listing-index";
import { searchQuerySchema } from "@/lib/search/query";
import { search } from "@/lib/search/search";
import type { EngineFor, Failure } from "./folds";
import { markdownTable, withInterval } from "./markdown";
import { mean, ndcgAt } from "./metrics";
import { openMiniSearch } from "./peers";
import type { DataFolder } from "./sets";

const RANKED = 10;

/** The real companies, read and filed as an import would. A company's id is its position plus one. */
async function fileCompanies(folder: DataFolder, engine: Engine): Promise<Company[]> {
  const source = await fileSource(join(folder.path, "companies/companies.csv"));
  const seen = new Set<string>();
  const companies: Company[] = [];
  for await (const entry of readCompanies(source, engine.parts.catalog.sic)) {
    if ("refusal" in entry || seen.has(identityOf(entry.profile))) continue;
    seen.add(identityOf(entry.profile));
    const id = companies.length + 1;
    const industries = engine.fileCompany(evidenceOf(entry.profile)).filings;
    companies.push({
      ...entry.profile,
      id,
      slug: String(id),
      industries,
      status: "published",
      isSample: false,
      confirmedAt: null,
    });
  }
  return companies;
}

interface SupplierQuery {
  text: string;
  code: string;
  relevantCount: number;
}

/** The purchase lines whose NAICS code some company is registered with. */
function supplierQueries(folder: DataFolder, companies: readonly Company[]): SupplierQuery[] {
  const counts = new Map<string, number>();
  for (const code of companies.flatMap(({ naicsCodes }) => naicsCodes)) counts.set(code, (counts.get(code) ?? 0) + 1);
  return folder
    .labelled("purchase-lines.csv")
    .map(({ text, label }) => ({ text, code: label, relevantCount: counts.get(label) ?? 0 }))
    .filter(({ relevantCount }) => relevantCount > 0);
}

function gainOf({ code, relevantCount }: SupplierQuery, ranked: readonly Company[] = []): number {
  return ndcgAt({ hits: ranked.map(({ naicsCodes }) => naicsCodes.includes(code)), relevantCount }, RANKED);
}

/** The first page of `/api/v1/search?product=` for each query. */
async function rankSuppliers(
  engineFor: EngineFor,
  companies: readonly Company[],
  queries: readonly SupplierQuery[],
): Promise<Company[][]> {
  const byIds = (ids: number[]): Company[] => ids.flatMap((id) => companies[id - 1] ?? []);
  const rankings: Company[][] = [];
  for (const engine of new Set(queries.map(({ text }) => engineFor(text)))) {
    const index = new ListingIndex(engine);
    for (const company of companies) index.put(company);
    for (const [at, { text }] of queries.entries()) {
      if (engineFor(text) !== engine) continue;
      const { results } = await search(index, searchQuerySchema.parse({ product: text, limit: RANKED }), async (ids) =>
        byIds(ids),
      );
      rankings[at] = byIds(results.map(({ id }) => id));
    }
  }
  return rankings;
}

async function rankByMiniSearch(
  engine: Engine,
  companies: readonly Company[],
  queries: readonly SupplierQuery[],
): Promise<Company[][]> {
  const { sic } = engine.parts.catalog;
  const peer = await openMiniSearch(
    companies.map(({ name, products, description, industries }) =>
      [
        name,
        ...products.map((product) => product.name),
        description,
        ...industries.map(({ code }) => sic.title(code)),
      ].join("\n"),
    ),
  );
  const rankings: Company[][] = [];
  for (const { text } of queries) rankings.push((await peer.search(text, RANKED)).flatMap((at) => companies[at] ?? []));
  await peer.close();
  return rankings;
}

export async function evaluateSuppliers(
  folder: DataFolder,
  withPacks: EngineFor,
  builtIn: EngineFor,
): Promise<{ table: string; failures: Failure[] }> {
  const companies = await fileCompanies(folder, builtIn(""));
  const queries = supplierQueries(folder, companies);
  const gains = (rankings: Company[][]): number[] => queries.map((query, at) => gainOf(query, rankings[at]));
  const own = await rankSuppliers(withPacks, companies, queries);
  const peer = gains(await rankByMiniSearch(builtIn(""), companies, queries));
  const rows: [string, number[]][] = [
    ["EID, packs", gains(own)],
    ["EID, built-in catalogue alone", gains(await rankSuppliers(builtIn, companies, queries))],
    ["MiniSearch", peer],
  ];
  return {
    table: markdownTable(
      [
        `Ranker (${queries.length} queries, ${companies.length.toLocaleString("en-US")} companies)`,
        "nDCG@10",
        "Times MiniSearch",
      ],
      rows.map(([name, values]) => [name, withInterval(values), (mean(values) / mean(peer)).toFixed(2)]),
    ),
    failures: queries.flatMap((query, at) =>
      gainOf(query, own[at]) > 0
        ? []
        : {
            set: "Supplier ranking",
            text: query.text,
            wanted: query.code,
            got: own[at]?.map(({ name }) => name).join("; ") ?? "",
          },
    ),
  };
}
