import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { EidError } from "@/lib/errors";

export const NAICS_EDITIONS = ["naics2002", "naics2007", "naics2012", "naics2017", "naics2022"] as const;

/** The official SIC tree, and the Census concordances chained from 1987 SIC to each NAICS edition. */
export interface CheckTables {
  nodes: Record<"code" | "parent" | "title", string>[];
  pairs: Record<"sic" | (typeof NAICS_EDITIONS)[number], string>[];
}

function readTable<Row>(folder: string, name: string): Row[] {
  const path = [join(folder, name), join(folder, "reference/checks", name)].find(existsSync);
  if (!path) throw new EidError("invalid_file", `${folder} has no ${name}. Name the folder of the check tables.`);
  return parse<Row>(readFileSync(path), { columns: true, bom: true });
}

export function readCheckTables(folder: string): CheckTables {
  return { nodes: readTable(folder, "sic_nodes.csv"), pairs: readTable(folder, "sic_naics.csv") };
}
