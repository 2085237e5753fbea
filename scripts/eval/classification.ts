import type { Heading } from "@/lib/catalog/heading";
import type { Engine } from "@/lib/matching/engine";
import type { Classification } from "@/lib/matching/requests";
import { VectorMatcher } from "@/lib/matching/thesis/vector-matcher";
import type { TrainingSet } from "../fit/training-sets";
import type { EngineFor, Failure } from "./folds";
import { markdownTable, withInterval } from "./markdown";
import { mean } from "./metrics";
import { PEERS } from "./peers";
import type { LabelledText } from "./sets";

const SUGGESTED = 5;
const BANDS = [0, 0.2, 0.4, 0.6, 0.8];

interface Judged extends Classification {
  text: LabelledText;
}

export function classifyAll(engineFor: EngineFor, texts: readonly LabelledText[]): Judged[] {
  return texts.map((text) => ({
    ...engineFor(text.text).classify({ text: text.text, limit: SUGGESTED }),
    text,
  }));
}

export function isFirstRight({ text, suggestions }: Judged): number {
  return Number(text.isRight(suggestions[0]?.code ?? "none"));
}

function accuracy(texts: readonly LabelledText[], answers: readonly string[][]): string[] {
  return [1, SUGGESTED].map((depth) =>
    withInterval(texts.map(({ isRight }, at) => Number(answers[at]?.slice(0, depth).some(isRight)))),
  );
}

/** A peer searches one document an industry, made of all the headings that EID has for it. */
async function peerRows(engine: Engine, sets: readonly TrainingSet[]): Promise<string[][]> {
  const { catalog, terms } = engine.parts;
  const texts = new Map(catalog.sic.industries.map(({ code }) => [code, ""]));
  for (const { code, text } of engine.headingsFrom(undefined)) texts.set(code, `${texts.get(code)}${text}\n`);
  const documents = [...texts].map(([code, text]): Heading => ({ code, text, source: "built-in" }));
  const vector = new VectorMatcher(terms.lexicon, documents);
  const rows = sets.map(({ name, texts }) => [
    name,
    "tf-idf cosine",
    ...accuracy(
      texts,
      texts.map(({ text }) => vector.match(text, { limit: SUGGESTED }).map(({ heading }) => heading.code)),
    ),
  ]);
  for (const open of PEERS) {
    const peer = await open(documents.map(({ text }) => text));
    for (const { name, texts } of sets) {
      const answers: string[][] = [];
      for (const { text } of texts)
        answers.push((await peer.search(text, SUGGESTED)).flatMap((at) => documents[at]?.code ?? []));
      rows.push([name, peer.name, ...accuracy(texts, answers)]);
    }
    await peer.close();
  }
  return rows;
}

function decisionRow(name: string, layer: string, judged: readonly Judged[]): string[] {
  const share = (decision: Classification["decision"]): string =>
    mean(judged.map((each) => Number(each.decision === decision))).toFixed(3);
  const accepted = judged.filter(({ decision }) => decision === "accept");
  return [name, layer, withInterval(accepted.map(isFirstRight)), share("accept"), share("review"), share("none")];
}

function calibrationTable(judged: readonly Judged[]): string {
  const suggestions = judged.flatMap(({ text, suggestions }) =>
    suggestions.map(({ code, confidence }) => ({ confidence, right: Number(text.isRight(code)) })),
  );
  const rows = BANDS.map((low, at) => {
    const band = suggestions.filter(({ confidence }) => confidence >= low && confidence < (BANDS[at + 1] ?? 2));
    const means = [mean(band.map(({ confidence }) => confidence)), mean(band.map(({ right }) => right))];
    return [`${low} to ${BANDS[at + 1] ?? 1}`, String(band.length), ...means.map((value) => value.toFixed(3))];
  });
  return markdownTable(["Confidence", "Suggestions", "Mean confidence", "Share that is right"], rows);
}

export async function evaluateClassification(
  sets: readonly TrainingSet[],
  withPacks: EngineFor,
  builtIn: EngineFor,
): Promise<{ table: string; decisions: string; calibration: string; failures: Failure[] }> {
  const layers = [
    ["packs", withPacks],
    ["built-in alone", builtIn],
  ] as const;
  const runs = sets.flatMap((set) =>
    layers.map(([layer, engineFor]) => ({ set, layer, judged: classifyAll(engineFor, set.texts) })),
  );
  const own = runs.map(({ set, layer, judged }) => [
    set.name,
    `**EID, ${layer}**`,
    ...accuracy(
      set.texts,
      judged.map(({ suggestions }) => suggestions.map(({ code }) => code)),
    ),
  ]);
  const rows = [...own, ...(await peerRows(withPacks(""), sets))];
  const pooled = layers.map(([layer]) =>
    decisionRow(
      "All three",
      layer,
      runs.filter((run) => run.layer === layer).flatMap(({ judged }) => judged),
    ),
  );
  const withPacksRuns = runs.filter(({ layer }) => layer === "packs");
  return {
    table: markdownTable(
      ["Set (rows scored)", "Classifier", "Top-1", "Top-5"],
      sets.flatMap(({ name, texts }) =>
        rows
          .filter(([set]) => set === name)
          .map(([, ...cells], at) => [at === 0 ? `${name} (${texts.length})` : "", ...cells]),
      ),
    ),
    decisions: markdownTable(
      ["Set", "Catalogue", "Precision of `accept`", "`accept`", "`review`", "`none`"],
      [...runs.map(({ set, layer, judged }) => decisionRow(set.name, layer, judged)), ...pooled],
    ),
    calibration: calibrationTable(withPacksRuns.flatMap(({ judged }) => judged)),
    failures: withPacksRuns.flatMap(({ set, judged }) =>
      judged
        .filter((each) => !isFirstRight(each))
        .map(({ text, suggestions }) => ({
          set: set.name,
          text: text.text,
          wanted: text.label,
          got: suggestions.map(({ code, title }) => `${code} ${title}`).join("; "),
        })),
    ),
  };
}
