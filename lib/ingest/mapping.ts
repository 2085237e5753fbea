import { EidError } from "@/lib/errors";
import type { Source } from "@/lib/files/source";
import { quoted } from "./cell-text";
import { COLUMNS, type Column, isRepeatable, keyOf, type Mapping, mappingOf } from "./columns";
import { findTable, type Table, type TableOptions, unitOf } from "./table";

/** A title such as "Company" names a column too, so the row that names most is the header. */
function score(labels: string[]): number {
  const columns = new Set(mappingOf(labels).filter(Boolean));
  // A lone cell above wider rows is a title, even where the true header is one that nobody knows.
  return labels.filter(Boolean).length === 1 ? columns.size / 2 : columns.size + (columns.has("name") ? 1 : 0);
}

export function findCompanyTable(source: Source, options: Omit<TableOptions, "score"> = {}): Promise<Table> {
  return findTable(source, { ...options, score });
}

/** Whether rows of one company differ in both their product and their description. */
function describesProducts({ firstRows }: Table, mapping: Mapping): boolean {
  const at = (...columns: Column[]): number => mapping.findIndex((column) => column && columns.includes(column));
  const [name, street, city] = [at("name"), at("street"), at("city")];
  const varying = [at("product_name", "products"), at("description")];
  return firstRows.some(({ cells }, index) =>
    firstRows.slice(0, index).some(({ cells: earlier }) => {
      const isSame = cells[name] && [name, street, city].every((position) => cells[position] === earlier[position]);
      return (
        isSame &&
        varying.every((position) => earlier[position] && cells[position] && cells[position] !== earlier[position])
      );
    }),
  );
}

export function suggestMapping(table: Table): Mapping {
  const mapping = mappingOf(table.labels);
  if (mapping.includes("product_description") || !describesProducts(table, mapping)) return mapping;
  return mapping.map((column) => (column === "description" ? "product_description" : column));
}

/** Applies choices such as `Firma=name` and `Notes=ignore`. A chosen column is taken from the header that had it. */
export function adjustMapping({ labels }: Table, mapping: Mapping, choices: string[]): Mapping {
  return choices.reduce((earlier, choice) => {
    const [, label = "", target = ""] = /^(.*)=(.*)$/s.exec(choice) ?? [];
    const column = keyOf(target) === "ignore" ? null : COLUMNS.find((each) => keyOf(each) === keyOf(target));
    if (column === undefined) {
      const cure = `Write HEADER=COLUMN, where COLUMN is ignore or one of: ${COLUMNS.join(", ")}.`;
      throw new EidError("invalid_request", `${quoted(choice)} names no column. ${cure}`);
    }
    const position = labels.includes(label) ? labels.indexOf(label) : labels.map(keyOf).indexOf(keyOf(label));
    if (position < 0) {
      const cure = `Its headers are ${labels.map(quoted).join(", ")}.`;
      throw new EidError("invalid_request", `The file has no header ${quoted(label)}. ${cure}`);
    }
    return earlier.map((had, at) =>
      at === position ? column : had === column && had && !isRepeatable(had) ? null : had,
    );
  }, mapping);
}

/** Why a file cannot be imported with this mapping. */
export function mappingFault(table: Table, mapping: Mapping): string | undefined {
  if (mapping.length !== table.labels.length) return `The mapping must have ${table.labels.length} columns.`;
  const twice = mapping.find((column, at) => column && !isRepeatable(column) && mapping.indexOf(column) < at);
  if (twice) return `Two columns are read as ${twice}. Choose one.`;
  if (mapping.includes("name")) return undefined;
  const found = table.labels.slice(0, 20).map(quoted).join(", ") || "no readable cells";
  const where = table.headerLine > 0 ? `${unitOf(table)} ${table.headerLine} has` : "its records have";
  return `The file has no column of company names: ${where} ${found}.`;
}
