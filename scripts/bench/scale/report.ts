import { markdownTable } from "../../eval/markdown";
import { duration, machine, percentile } from "../figures";
import { CLIENTS, type CrowdRun } from "./crowd";
import type { Measured, SearchTimes } from "./measure";

type Column = Exclude<keyof SearchTimes, "kind">;

const SHARES = [0.5, 0.95];
/** Meilisearch rounds its time down to a whole millisecond. */
const ROUNDING = 0.5;

function count(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

function spread(times: readonly number[]): string {
  return SHARES.map((share) => Number(percentile(times, share).toPrecision(3))).join(" / ");
}

function ratios(times: readonly number[], others: readonly number[]): string {
  return SHARES.map((share) => (percentile(times, share) / percentile(others, share)).toFixed(2)).join(" / ");
}

function column(searches: readonly SearchTimes[], name: Column): number[] {
  return searches.flatMap((times) => (name === "meiliEngine" ? times[name] + ROUNDING : (times[name] ?? [])));
}

function searchTable(first: string, groups: [string, SearchTimes[]][]): string {
  const rows = groups.map(([name, searches]) => {
    const pair = (own: Column, peer: Column): string[] => {
      const [times, others] = [column(searches, own), column(searches, peer)];
      return [spread(times), spread(others), ratios(times, others)];
    };
    return [
      name,
      ...pair("eidEngine", "meiliEngine"),
      ...pair("eidHttp", "meiliHttp"),
      spread(column(searches, "postgres")),
    ];
  });
  return markdownTable(
    [first, "EID, engine", "Meilisearch", "Ratio", "EID, HTTP", "Meilisearch", "Ratio", "Postgres"],
    rows,
  );
}

/** A row for each name, a column for each size, and the growth from the last size but one to the last. */
function sizeTable<Value>(
  first: string,
  all: Measured[],
  valuesOf: (measured: Measured) => Map<string, Value>,
  show: (value: Value) => string,
  growth: (value: Value, earlier: Value) => string,
): string {
  const names = [...new Set(all.flatMap((measured) => [...valuesOf(measured).keys()]))];
  const rows = names.map((name) => {
    const values = all.flatMap((measured) => [valuesOf(measured).get(name) as Value]);
    const [last, earlier] = values.toReversed();
    return [name, ...values.map(show), last && earlier ? growth(last, earlier) : ""];
  });
  return markdownTable([first, ...all.map(({ size }) => count(size)), "Last step's growth"], rows);
}

function importRow({ size, searches, duringImport }: Measured): string[] {
  const idle = column(searches, "eidHttp");
  return [count(size), spread(idle), spread(duringImport), ratios(duringImport, idle)];
}

function crowdTable({ times, errors, megabytes }: CrowdRun, seconds: number): string {
  return markdownTable(
    ["Clients", "Seconds", "Searches a second", "Their time", "Errors", "MB after each quarter"],
    [
      [
        `${CLIENTS}`,
        `${seconds}`,
        count(times.length / seconds),
        spread(times),
        count(errors),
        megabytes.map(count).join("; "),
      ],
    ],
  );
}

/** The sections of docs/performance.md, by name. */
export function report(all: Measured[], crowdSeconds: number): Record<string, string> {
  const { searches = [], peers, crowd } = all.at(-1) ?? {};
  const kinds = [...new Set(searches.map(({ kind }) => kind))].sort();
  return {
    machine: `${machine()}; ${peers}.`,
    searches: searchTable("Listings", [
      ...all.map(({ size, searches }): [string, SearchTimes[]] => [count(size), searches]),
      // Meilisearch's radius is so slow that this one kind decides its p95.
      ["The same, less “words and radius”", searches.filter(({ kind }) => kind !== "words and radius")],
    ]),
    kinds: searchTable(
      "Kind",
      kinds.map((kind) => [kind, searches.filter((each) => each.kind === kind)]),
    ),
    runs: sizeTable(
      "Time; memory",
      all,
      ({ runs }) => runs,
      ({ ms = 0, megabytes }) => duration(ms) + (megabytes ? `; ${count(megabytes)} MB` : ""),
      (run, earlier) =>
        (["ms", "megabytes"] as const)
          .flatMap((of) => (run[of] && earlier[of] ? (run[of] / earlier[of]).toFixed(1) : []))
          .join("; "),
    ),
    features: sizeTable("Over HTTP", all, ({ features }) => features, spread, ratios),
    importing: markdownTable(["Listings", "Idle", "During an import", "Ratio"], all.map(importRow)),
    crowd: crowd ? crowdTable(crowd, crowdSeconds) : "",
  };
}
