import type { CodedText, ReferenceData } from "@/lib/catalog/heading";
import type { Prisma, PrismaClient } from "@/lib/db/generated/client";
import type { Pack, PackName } from "./packs";

export interface InstalledPack {
  name: string;
  checksum: string;
  installedAt: Date;
  headings: number;
}

const HEADINGS_OF = { "sic-manual": "manualHeadings", "naics-index": "naicsIndex", goods: "goods" } as const;

/**
 * What the installed packs hold, as `parsePacks` gave it; empty lists when there are none. One statement sees one
 * state of the database, and one JSON value crosses the driver several times faster than 40,000 rows.
 */
export async function loadReferenceData(prisma: PrismaClient): Promise<ReferenceData> {
  const [{ data }] = await prisma.$queryRaw<[{ data: string }]>`
    WITH headings AS (
      SELECT pack_name, json_agg(json_build_object('code', code, 'text', text) ORDER BY position) AS list
      FROM reference_heading GROUP BY pack_name
    )
    SELECT json_build_object(
      'manualHeadings', coalesce((SELECT list FROM headings WHERE pack_name = 'sic-manual'), '[]'),
      'naicsIndex', coalesce((SELECT list FROM headings WHERE pack_name = 'naics-index'), '[]'),
      'goods', coalesce((SELECT list FROM headings WHERE pack_name = 'goods'), '[]'),
      'descriptions', (
        SELECT coalesce(json_agg(json_build_object('code', code, 'title', title, 'text', text) ORDER BY code COLLATE "C"), '[]')
        FROM industry_description),
      'crossReferences', (
        SELECT coalesce(json_agg(json_build_object('fromCode', from_code, 'toCode', to_code, 'text', text)
          ORDER BY from_code COLLATE "C", to_code COLLATE "C"), '[]')
        FROM cross_reference)
    )::text AS data`;
  return JSON.parse(data);
}

export async function installedPacks(prisma: Prisma.TransactionClient): Promise<InstalledPack[]> {
  const rows = await prisma.referencePack.findMany({ include: { _count: { select: { headings: true } } } });
  return rows.map(({ _count, ...pack }) => ({ ...pack, headings: _count.headings }));
}

/** Those of the packs that are not installed in this edition. */
export async function missingPacks(prisma: Prisma.TransactionClient, packs: readonly Pack[]): Promise<Pack[]> {
  const installed = await prisma.referencePack.findMany();
  return packs.filter((pack) => !installed.some((row) => row.name === pack.name && row.checksum === pack.checksum));
}

async function insertHeadings(tx: Prisma.TransactionClient, name: PackName, headings: CodedText[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO reference_heading (pack_name, position, code, text)
    SELECT ${name}, position, code, text
    FROM unnest(${headings.map(({ code }) => code)}::text[], ${headings.map(({ text }) => text)}::text[])
      WITH ORDINALITY AS heading (code, text, position)`;
}

async function replacePack(tx: Prisma.TransactionClient, { name, checksum }: Pack, data: ReferenceData): Promise<void> {
  await tx.referencePack.deleteMany({ where: { name } });
  await tx.referencePack.create({ data: { name, checksum } });
  await insertHeadings(tx, name, data[HEADINGS_OF[name]]);
  if (name !== "sic-manual") return;
  await tx.industryDescription.createMany({ data: data.descriptions.map((row) => ({ ...row, packName: name })) });
  await tx.crossReference.createMany({ data: data.crossReferences.map((row) => ({ ...row, packName: name })) });
}

/** Stores those of the packs that are missing, all or none, and returns them. */
export function storePacks(prisma: PrismaClient, packs: readonly Pack[], data: ReferenceData): Promise<Pack[]> {
  return prisma.$transaction(async (tx) => {
    // A second installer waits here, and then finds nothing missing.
    await tx.$executeRaw`SELECT FROM directory_state FOR UPDATE`;
    const missing = await missingPacks(tx, packs);
    if (missing.length === 0) return missing;
    await tx.directoryState.update({ where: { id: 1 }, data: { catalogRevision: { increment: 1 } } });
    for (const pack of missing) await replacePack(tx, pack, data);
    return missing;
  });
}
