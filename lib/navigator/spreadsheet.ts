import { stringify } from "csv-stringify/sync";
import type { ListingIndex } from "@/lib/search/listing-index";
import type { IndustryProfile } from "./answers";
import { outlineOf } from "./branches";
import { censusOf } from "./census";

const HEADER = ["table", "sic", "name", "companies", "location_quotient", "within"];

/** A spreadsheet set to another delimiter would start a cell, and so perhaps a formula, after one of these. */
const oneCell = (text: string): string => text.replace(/[;\t\n\r]/g, ",");

/** A node's figures as one long table: the node and all those under it, its related nodes, then each breakdown. */
export function profileCsv(index: ListingIndex, profile: IndustryProfile, location: string): Uint8Array<ArrayBuffer> {
  const { sic } = index.engine.parts.catalog;
  const { neighbour, presence, place } = censusOf(index, location);
  const { code, related, breakdowns } = profile;
  const nodeRow = (table: string, of: string): (string | number | null)[] => {
    const { title, companyCount } = neighbour(of);
    return [table, of, title, companyCount, presence(of).concentration];
  };
  const rows = [
    ...[code, ...outlineOf(sic, code)].map((each) => nodeRow(sic.node(each)?.level ?? "all", each)),
    ...related.map((each) => nodeRow("related", each.code)),
    ...breakdowns.place.map(({ label, count, concentration }) => ["place", code, label, count, concentration]),
    ...breakdowns.size.map(({ label, count }) => ["size", code, label, count, null]),
    ...breakdowns.origin.map(({ label, count }) => ["origin", code, label, count, null]),
  ];
  const table = [HEADER, ...rows.map((row) => [...row, place?.name ?? location])];
  return new TextEncoder().encode(stringify(table, { bom: true, escape_formulas: true, cast: { string: oneCell } }));
}
