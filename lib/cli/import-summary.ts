import type { PrismaClient } from "@/lib/db/generated/client";
import { quoted } from "@/lib/ingest/cell-text";
import { headerOf, keyOf } from "@/lib/ingest/columns";
import type { CheckedImport } from "@/lib/ingest/runs/record";
import { firstResults, readResults } from "@/lib/ingest/runs/results";
import { describeTable, unitOf } from "@/lib/ingest/table";
import { countsText } from "@/lib/service/imports/requests";
import { plain } from "./terminal-text";

const ROWS_SHOWN = { refused: 50, flagged: 20 };

const count = (number: number): string => number.toLocaleString("en-US");

function describeColumns({ table, mapping }: CheckedImport): string[] {
  const { ignored } = headerOf(table.labels, mapping);
  const renamed = table.labels.flatMap((label, at) =>
    mapping[at] && keyOf(label) !== keyOf(mapping[at]) ? `${quoted(label)} as ${mapping[at]}` : [],
  );
  const others = table.sheets.filter((sheet) => sheet !== table.dialect.sheet);
  return [
    others.length > 0 && `Sheets not imported: ${others.map(quoted).join(", ")}. Choose one with --sheet.`,
    renamed.length > 0 && `Columns read: ${renamed.join(", ")}.`,
    ignored.length > 0 &&
      `Columns not imported: ${ignored.map(quoted).join(", ")}. To read one, add --map HEADER=COLUMN.`,
  ].filter((line) => line !== false);
}

async function listRows(prisma: PrismaClient, record: CheckedImport, kind: "refused" | "flagged"): Promise<string[]> {
  const total = record.counts[kind];
  if (total === 0) return [];
  const rows = await firstResults(readResults(prisma, record.id, { kind }), ROWS_SHOWN[kind]);
  return [
    "",
    `${kind === "refused" ? "Refused" : "Accepted, but worth a look"} (${count(total)}):`,
    ...rows.map(({ line, name, reason }) => `  ${unitOf(record.table)} ${line}${name && ` (${name})`}: ${reason}`),
    ...(total > rows.length ? [`  and ${count(total - rows.length)} more; --report FILE lists every row.`] : []),
  ];
}

export async function describeImport(prisma: PrismaClient, record: CheckedImport, path: string): Promise<string> {
  const { given, crosswalk, classifier, admin, unfiled, placed, toReview, created, updated, unchanged } = record.counts;
  const isDryRun = record.state === "rehearsed";
  const undo =
    created + updated + unchanged > 0 ? ["", `To take this import back: eid import --undo ${record.id}`] : [];
  return [
    `Read ${path} as ${describeTable(record.table)}.`,
    ...describeColumns(record),
    `${isDryRun ? "Would be: " : ""}${countsText(record.counts)}.`,
    `Filed: ${count(given)} by a given SIC code, ${count(crosswalk)} by NAICS, ${count(classifier)} by the classifier, ` +
      `${admin > 0 ? `${count(admin)} by an admin, ` : ""}${count(unfiled)} not at all.`,
    `Placed: ${count(placed)} at a city or ZIP code, ${count(created + updated + unchanged - placed)} not at all.`,
    ...(toReview > 0 ? [`In doubt: ${count(toReview)}, for the review queue at /admin/review.`] : []),
    ...(await listRows(prisma, record, "refused")),
    ...(await listRows(prisma, record, "flagged")),
    ...(isDryRun ? ["", "This was a dry run: nothing has changed."] : undo),
  ]
    .map(plain)
    .join("\n");
}
