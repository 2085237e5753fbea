import { quoted } from "./cell-text";
import type { CompanyFile, ImportSummary, RowProblem } from "./import-file";

const ROWS_SHOWN = 20;

const count = (number: number): string => number.toLocaleString("en-US");

function listRows(title: string, problems: RowProblem[], shown: number, whereElse: string): string[] {
  if (problems.length === 0) return [];
  const rows = problems
    .slice(0, shown)
    .map(({ line, name, reason }) => `  line ${line}${name && ` (${name})`}: ${reason}`);
  const more = problems.length > shown ? [`  and ${count(problems.length - shown)} more: ${whereElse}`] : [];
  return ["", title, ...rows, ...more];
}

/** Every refused row is listed, unless the report at `reportPath` has them. */
export function describeImport(file: CompanyFile, summary: ImportSummary, reportPath?: string): string {
  const { created, updated, unchanged, refused, flagged, filed, placed, problems } = summary;
  const { ignored } = file.header;
  const ofKind = (kind: RowProblem["kind"]): RowProblem[] => problems.filter((problem) => problem.kind === kind);
  const whereElse = reportPath ? `see ${reportPath}.` : "add --refused FILE to get them all.";
  return [
    `Read ${file.path} as ${file.encoding}, with its header on line ${file.headerLine}.`,
    ...(ignored.length > 0
      ? [`Columns not imported: ${ignored.map(quoted).join(", ")}. docs/import.md lists the known headers.`]
      : []),
    `${count(created)} created, ${count(updated)} updated, ${count(unchanged)} unchanged, ${count(refused)} refused.`,
    `Filed: ${count(filed.given)} by a given SIC code, ${count(filed.crosswalk)} by NAICS, ` +
      `${count(filed.classifier)} by the classifier, ${filed.admin > 0 ? `${count(filed.admin)} by an admin, ` : ""}` +
      `${count(filed.none)} not at all.`,
    `Placed: ${count(placed)} at a city or ZIP code, ${count(created + updated + unchanged - placed)} not at all.`,
    ...listRows("Refused:", ofKind("refused"), reportPath ? ROWS_SHOWN : refused, whereElse),
    ...listRows(`Imported, but worth a look (${count(flagged)}):`, ofKind("flagged"), ROWS_SHOWN, whereElse),
  ].join("\n");
}
