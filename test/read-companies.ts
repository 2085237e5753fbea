import { loadCatalog } from "@/lib/catalog/catalog";
import { bufferSource } from "@/lib/files/source";
import { headerOf } from "@/lib/ingest/columns";
import { type Accepted, type Refused, readCompanies } from "@/lib/ingest/entries";
import { findCompanyTable, suggestMapping } from "@/lib/ingest/mapping";

export async function read(content: string | Buffer, name = "companies.csv") {
  const source = bufferSource(name, Buffer.from(content));
  const table = await findCompanyTable(source);
  const accepted: Accepted[] = [];
  const refused: Refused[] = [];
  for await (const entry of readCompanies(source, loadCatalog().sic)) {
    if ("refusal" in entry) refused.push(entry);
    else accepted.push(entry);
  }
  const profiles = accepted.map(({ profile }) => profile);
  const { ignored } = headerOf(table.labels, suggestMapping(table));
  return { table, ignored, accepted, refused, profiles, names: profiles.map((profile) => profile.name) };
}
