import type { Catalog } from "@/lib/catalog/catalog";
import type { NaicsEntry } from "@/lib/catalog/naics-table";
import { type CheckTables, NAICS_EDITIONS } from "./tables";

export interface Finding {
  subject: string;
  total: number;
  /** Those of the total that disagree. */
  misses: string[];
  /** The share that must agree; 0 for a finding that only informs. */
  required: number;
}

export function passes({ total, misses, required }: Finding): boolean {
  return total - misses.length >= total * required;
}

function finding(subject: string, required: number, items: string[], agrees: (item: string) => boolean): Finding {
  const distinct = [...new Set(items)];
  return { subject, required, total: distinct.length, misses: distinct.filter((item) => !agrees(item)) };
}

function fold(title: string): string {
  return title
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^a-z0-9]/g, "");
}

function treeFindings({ sic }: Catalog, { nodes }: CheckTables): Finding[] {
  const official = new Map(nodes.map((node) => [node.code, node]));
  const codes = [...sic.nodes, ...nodes].map(({ code }) => code);
  const shared = codes.filter((code) => official.has(code) && sic.node(code));
  const officialTitle = (code: string): string => official.get(code)?.title ?? "";
  const titles = finding(
    "SIC titles equal in their letters",
    0,
    shared,
    (code) => fold(sic.title(code)) === fold(officialTitle(code)),
  );
  return [
    finding("SIC codes on both sides", 1, codes, (code) => shared.includes(code)),
    finding("SIC parents equal", 1, shared, (code) => (sic.node(code)?.parent ?? "") === official.get(code)?.parent),
    { ...titles, misses: titles.misses.map((code) => `${code} "${sic.title(code)}", table "${officialTitle(code)}"`) },
  ];
}

function pairsOf(edition: Record<string, NaicsEntry>): string[] {
  return Object.entries(edition).flatMap(([naics, [, ...main]]) => main.map((sic) => `${sic}-${naics}`));
}

function naicsFindings({ sic, naics }: Catalog, { pairs }: CheckTables): Finding[] {
  const { current, retired } = naics.editions;
  const official = new Set(pairs.map((row) => `${row.sic}-${row.naics2022}`));
  const ever = new Set(pairs.flatMap((row) => NAICS_EDITIONS.map((edition) => `${row.sic}-${row[edition]}`)));
  const everCodes = new Set(pairs.flatMap((row) => NAICS_EDITIONS.map((edition) => row[edition])));
  const ours = [
    ...sic.industries.flatMap(({ code, naics }) => naics.map((to) => `${code}-${to}`)),
    ...pairsOf(current),
  ];
  const counterparts = pairs.filter((row) => sic.industry(row.sic)).map((row) => row.naics2022);
  // The table starts at 2002, so it cannot judge a code that only the 1997 edition had.
  const judged = Object.fromEntries(Object.entries(retired).filter(([code]) => everCodes.has(code)));
  const older = [...everCodes].filter((code) => !current[code]);
  const leadsTo = (code: string): string[] => (naics.title(code) ? [...(naics.read(code)?.shares.keys() ?? [])] : []);
  return [
    finding("SIC-NAICS 2022 pairs that are in the table", 0.9, ours, (pair) => official.has(pair)),
    finding("NAICS 2022 industries that lead to a SIC industry", 1, counterparts, (code) =>
      leadsTo(code).some((to) => sic.industry(to)),
    ),
    finding("NAICS 2022 industries whose likeliest SIC industry is in the table", 0, counterparts, (code) =>
      official.has(`${leadsTo(code)[0]}-${code}`),
    ),
    finding("Pairs of retired NAICS codes that are in the table", 0, pairsOf(judged), (pair) => ever.has(pair)),
    finding("The table's retired NAICS codes that are known", 0, older, (code) => code in retired),
  ];
}

/** How the built-in catalogue agrees with the check tables. */
export function compareCatalog(catalog: Catalog, tables: CheckTables): Finding[] {
  return [...treeFindings(catalog, tables), ...naicsFindings(catalog, tables)];
}
