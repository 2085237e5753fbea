import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { foldPhrase } from "@/lib/text/tokens";
import { differingFields, STATED_FIELDS, withCorrections } from "./content";
import { checkPresent, type EditableCompany, readEditable } from "./edit";
import { type Transaction, withWriteLock } from "./lock";
import { absorbed } from "./merge";
import { companyBySlug, storedCompany } from "./read-companies";
import { isFiledByHand, revise } from "./revise";
import type { Writer } from "./save";
import { isSlug } from "./slug";
import { rewrite, writeCompanies } from "./write-companies";

export interface Merge {
  keepId: number;
  dropId: number;
}

/** What was asked about the dropped company is now asked about the kept one. */
async function handOverReviews(tx: Transaction, { keepId, dropId }: Merge): Promise<void> {
  await tx.$executeRaw`DELETE FROM review_item dropped
    WHERE kind = 'duplicate' AND (company_id = ${dropId} OR other_id = ${dropId}) AND (
      ${keepId} IN (company_id, other_id) OR EXISTS (
        SELECT FROM review_item kept WHERE kept.kind = 'duplicate' AND (kept.company_id = ${keepId} OR kept.other_id = ${keepId})
          AND kept.company_id + kept.other_id - ${keepId} = dropped.company_id + dropped.other_id - ${dropId}))`;
  await tx.reviewItem.updateMany({
    where: { companyId: dropId, kind: { in: ["duplicate", "correction", "report"] } },
    data: { companyId: keepId },
  });
  await tx.reviewItem.updateMany({ where: { otherId: dropId }, data: { otherId: keepId } });
}

export async function merge(tx: Transaction, { keepId, dropId }: Merge, { actor, fileCompany }: Writer): Promise<void> {
  if (keepId === dropId) throw new EidError("invalid_request", "A company cannot be merged into itself. Choose two.");
  const [kept, dropped] = [await storedCompany(tx, keepId), await storedCompany(tx, dropId)];
  checkPresent(kept);
  checkPresent(dropped);
  if (kept.isSample !== dropped.isSample) {
    throw new EidError(
      "invalid_request",
      "A sample listing cannot be merged with a real one. Delete the sample instead.",
    );
  }
  const formerNames = [dropped.name, ...dropped.formerNames].filter(
    (name) => foldPhrase(name) !== foldPhrase(kept.name),
  );
  const draft = { ...absorbed(kept, { ...dropped, formerNames }), isGathered: true };
  if (isFiledByHand(dropped) && !isFiledByHand(kept)) {
    const others = kept.industries.filter(({ code }) => !dropped.industries.some((filing) => filing.code === code));
    draft.industries = [...dropped.industries, ...others];
  }
  // Merging a listing into a draft must not take it from the public.
  if (dropped.status === "published" && kept.status !== "archived") draft.status = "published";
  const inherited = differingFields(kept, { ...kept, ...draft }, STATED_FIELDS).filter((field) =>
    dropped.correctedFields.includes(field),
  );
  const { content, unknownCodes } = revise(kept, withCorrections(draft, inherited), fileCompany);

  await handOverReviews(tx, { keepId, dropId });
  const gain = rewrite(kept, "merged", content, unknownCodes);
  // The merge belongs in the kept company's history even where it brings nothing new.
  gain.before.isGathered = kept.isGathered;
  await writeCompanies(tx, [gain, rewrite(dropped, "merged", { ...dropped, status: "merged" })], { actor });
  await tx.companyMerge.create({ data: { companyId: dropId, intoId: keepId } });
}

/** The kept company gains the other's name as a former name, its lists, and whatever fills a blank. */
export function mergeCompanies(prisma: PrismaClient, pair: Merge, writer: Writer): Promise<EditableCompany> {
  return withWriteLock(prisma, async (tx) => {
    await merge(tx, pair, writer);
    return readEditable(tx, pair.keepId);
  });
}

/** The slug of the listing that the company with this slug was merged into, if the public may see it. */
export async function redirectOf(prisma: PrismaClient, slug: string): Promise<string | undefined> {
  if (!isSlug(slug)) return undefined;
  const [last] = await prisma.$queryRaw<{ slug: string }[]>`
    WITH RECURSIVE chain(id, step) AS (
      SELECT id, 0 FROM company WHERE slug = ${slug}
      UNION ALL SELECT into_id, step + 1 FROM company_merge, chain WHERE company_id = chain.id)
    SELECT (SELECT slug FROM company WHERE id = chain.id) FROM chain WHERE step > 0 ORDER BY step DESC LIMIT 1`;
  return last && (await companyBySlug(prisma, last.slug))?.slug;
}
