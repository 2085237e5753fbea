import type { Transaction } from "./lock";
import type { Named } from "./merge-products";
import { insertRows } from "./rows";
import type { SavePlan } from "./save-plan";
import { type Author, newIds, writeCompanies } from "./write-companies";

/** For each of these companies that an import has had a row for, the products that it has named. */
export async function readSightings(
  reader: Transaction,
  importId: number | undefined,
  ids: number[],
): Promise<Map<number, Named>> {
  if (importId === undefined || ids.length === 0) return new Map();
  const rows = await reader.$queryRaw<{ id: number; products: string[] | null }[]>`
    SELECT id, products FROM unnest(${ids}::int[]) id, LATERAL (
      SELECT products FROM import_sighting WHERE company_id = id AND import_id = ${importId}
      UNION ALL SELECT NULL FROM company_change WHERE company_id = id AND import_id = ${importId} AND kind = 'created'
      LIMIT 1) sighting`;
  return new Map(rows.map(({ id, products }) => [id, products ? new Set(products) : "all"]));
}

/** Writes a plan, inside `withWriteLock`, and gives its new companies their ids. */
export async function writePlan(tx: Transaction, plan: SavePlan, author: Author): Promise<void> {
  const created = [...plan.writes].filter(([, { kind }]) => kind === "created");
  const ids = await newIds(tx, created.length);
  for (const [at, [neighbour, write]] of created.entries()) neighbour.id = write.id = ids[at] ?? 0;
  await writeCompanies(tx, [...plan.writes.values()], author);

  const aliases = [...plan.aliases].map(([identity, { id }]) => ({ identity, company_id: id }));
  await insertRows(tx, "company_alias", aliases, "ON CONFLICT DO NOTHING");

  const items = plan.questions.map(({ neighbour, other, proposal = null, ...doubt }) => ({
    company_id: neighbour.id,
    other_id: other?.id ?? null,
    proposal,
    ...doubt,
  }));
  // A site that is read again replaces what it proposed before.
  const proposedFor = items.filter(({ kind }) => kind === "correction");
  for (const { company_id: companyId, reasons } of proposedFor) {
    await tx.reviewItem.deleteMany({ where: { companyId, kind: "correction", reasons: { equals: reasons } } });
  }
  await insertRows(tx, "review_item", items);

  if (author.importId === undefined) return;
  const sightings = [...plan.named]
    .filter(([, products]) => products !== "all")
    .map(([{ id }, products]) => ({ import_id: author.importId, company_id: id, products: [...products] }));
  const renew = "ON CONFLICT (company_id, import_id) DO UPDATE SET products = excluded.products";
  await insertRows(tx, "import_sighting", sightings, renew);
}
