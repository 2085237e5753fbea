import type { CodedText, Heading } from "@/lib/catalog/heading";
import type { HeadingRequest } from "@/lib/matching/requests";
import { tradeLeads } from "../fit/training-sets";
import type { EngineFor, Failure } from "./folds";
import { markdownTable, withInterval } from "./markdown";
import {
  averagePrecision,
  DEPTH,
  interpolatedPrecision,
  type JudgedQuery,
  judgeHeadings,
  mean,
  RECALL_LEVELS,
} from "./metrics";
import { PEERS } from "./peers";
import { recallPrecisionPlot } from "./plot";

/** For each query, its results. */
type Answers = CodedText[][];

const POOR = 0.35;

export function answersOf(
  engineFor: EngineFor,
  queries: readonly JudgedQuery[],
  request: Pick<HeadingRequest, "model" | "source">,
): Answers {
  return queries.map(({ query }) =>
    engineFor(query)
      .headings({ ...request, q: query, limit: DEPTH })
      .results.map(({ code, heading }) => ({ code, text: heading })),
  );
}

export function precisions(queries: readonly JudgedQuery[], answers: Answers): number[] {
  return queries.map(({ relevant }, at) => averagePrecision(judgeHeadings(answers[at] ?? [], relevant)));
}

export function firstsRight(queries: readonly JudgedQuery[], answers: Answers): number[] {
  return queries.map(({ codes }, at) => Number(codes.includes(answers[at]?.[0]?.code ?? "")));
}

async function peerAnswers(
  queries: readonly JudgedQuery[],
  headings: readonly Heading[],
): Promise<Map<string, Answers>> {
  const byPeer = new Map<string, Answers>();
  for (const open of PEERS) {
    const peer = await open(headings.map(({ text }) => text));
    const answers: Answers = [];
    for (const { query } of queries)
      answers.push((await peer.search(query, DEPTH)).flatMap((at) => headings[at] ?? []));
    byPeer.set(peer.name, answers);
    await peer.close();
  }
  return byPeer;
}

async function allAnswers(
  engineFor: EngineFor,
  queries: readonly JudgedQuery[],
  source: HeadingRequest["source"],
): Promise<Map<string, Answers>> {
  return new Map([
    ["EID default", answersOf(engineFor, queries, { model: "default", source })],
    ["EID thesis", answersOf(() => engineFor(""), queries, { model: "thesis", source })],
    ["tf-idf cosine", answersOf(() => engineFor(""), queries, { model: "vector", source })],
    ...(await peerAnswers(queries, engineFor("").headingsFrom(source))),
  ]);
}

/** The trade queries against the manual's headings, and against the built-in catalogue alone. */
export async function evaluateHeadings(
  queries: readonly JudgedQuery[],
  withPacks: EngineFor,
  builtIn: EngineFor,
): Promise<{ table: string; weakest: string; plot: string; failures: Failure[] }> {
  const manual = await allAnswers(withPacks, queries, "sic-manual");
  const alone = await allAnswers(builtIn, queries, undefined);
  const leads = tradeLeads().map(({ text, codes }) => ({ query: text, codes, relevant: [] }));
  const onLeads = await allAnswers(builtIn, leads, undefined);
  const benchmark = mean(precisions(queries, manual.get("tf-idf cosine") ?? []));
  const rows = [...manual].map(([name, answers]) => [
    name,
    withInterval(precisions(queries, answers)),
    (mean(precisions(queries, answers)) / benchmark).toFixed(2),
    withInterval(firstsRight(queries, answers)),
    withInterval(firstsRight(queries, alone.get(name) ?? [])),
    withInterval(firstsRight(leads, onLeads.get(name) ?? [])),
  ]);
  const series = [...manual].map(([name, answers]) => {
    const curves = queries.map(({ relevant }, at) => interpolatedPrecision(judgeHeadings(answers[at] ?? [], relevant)));
    return { name, precision: RECALL_LEVELS.map((_, level) => mean(curves.map((curve) => curve[level] ?? 0))) };
  });
  const [own = [], ownAlone = []] = [manual.get("EID default"), alone.get("EID default")];
  const scores = precisions(queries, own);
  const rights = firstsRight(queries, ownAlone);
  const weak = queries
    .map((query, at) => ({ ...query, at }))
    .filter(({ at }) => (scores[at] ?? 0) < POOR || !rights[at]);
  const first = (answers: Answers, at: number): string =>
    `${answers[at]?.[0]?.code ?? "none"} ${answers[at]?.[0]?.text ?? ""}`;
  return {
    table: markdownTable(
      [
        "Matcher",
        "MAP@30",
        "Times tf-idf",
        "Top-1 industry",
        "Top-1, built-in catalogue alone",
        "The same, model-labelled leads",
      ],
      rows,
    ),
    weakest: markdownTable(
      ["Query", "Codes wanted", "AP@30", "First result, built-in catalogue alone"],
      weak.map(({ query, codes, at }) => [query, codes.join(", "), (scores[at] ?? 0).toFixed(2), first(ownAlone, at)]),
    ),
    plot: recallPrecisionPlot(series),
    failures: weak.map(({ query, relevant, at }) => ({
      set: "Trade queries",
      text: query,
      wanted: relevant.map(({ code, heading }) => `${code} ${heading}`).join("; "),
      got: first(own, at),
    })),
  };
}
