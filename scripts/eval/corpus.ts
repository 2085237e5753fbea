import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Corpus } from "@/lib/corpus/corpus";
import type { LearningOptions } from "@/lib/corpus/learn";
import { type CorpusMeasure, SEQUENCE_MEASURES } from "@/lib/corpus/measures";
import { CorpusModel } from "@/lib/corpus/model";
import { Dice } from "@/lib/samples/dice";
import { markdownTable, withInterval } from "./markdown";
import { mean } from "./metrics";
import type { DataFolder } from "./sets";
import { isAnswered, type SynonymQuestion, wordNetQuestions, ZAKI_QUESTIONS } from "./synonym-questions";

/** The rest of the questions served to choose the weighting. */
const SCORED = 500;
const FOUR_ITERATIONS = { iterations: 4, tolerance: 0 };
const THESIS = { ...FOUR_ITERATIONS, weighting: "counts", isGuarded: false, leastCount: 1, dimensions: 64 } as const;
const SENTENCES = 6;

interface Run {
  name: string;
  options: Partial<LearningOptions>;
  /** The thesis's accuracy on its 22 questions: the binary cosine, four iterations, the normalised edit distance. */
  published?: number[];
}

const RUNS: Run[] = [
  { name: "The thesis's method", options: THESIS, published: [45, 50, 50, 63, 77, 81] },
  { name: "The same, one token a side", options: { ...THESIS, window: 1 }, published: [40, 36, 36, 40, 50] },
  { name: "The thesis's method, guarded", options: { ...THESIS, isGuarded: true } },
];

interface Scoring {
  name: string;
  measure: CorpusMeasure;
  iteration?: number;
}

const BINARY: Scoring = { name: "Binary cosine", measure: "binary-cosine" };
const ENLIGHTENED = [0, 1, 2, 3, 4].map(
  (iteration): Scoring => ({ name: `Iteration ${iteration}`, measure: "enlightened-cosine", iteration }),
);
const BY_SEQUENCE = SEQUENCE_MEASURES.map((measure): Scoring => ({ name: `Contexts by \`${measure}\``, measure }));
/** The columns of Zaki's Tables 2 and 3. */
const THESIS_SCORINGS = [BINARY, ...ENLIGHTENED.slice(1), ...BY_SEQUENCE.slice(-1)];

function marks(model: CorpusModel, questions: SynonymQuestion[], { measure, iteration }: Scoring): number[] {
  return questions.map((question) =>
    Number(isAnswered(question, (a, b) => model.wordSimilarity(a, b, measure, iteration))),
  );
}

function accuracyRows(
  name: string,
  model: CorpusModel,
  scorings: Scoring[],
  questions: SynonymQuestion[],
  published: number[] = [],
): string[][] {
  const binaryErrors = 1 - mean(marks(model, questions, BINARY));
  return scorings.map((scoring, at) => {
    const scored = marks(model, questions, scoring);
    return [
      at === 0 ? name : "",
      scoring.name,
      published[at] ? `${published[at]}%` : "",
      `${Math.round(100 * mean(marks(model, ZAKI_QUESTIONS, scoring)))}%`,
      withInterval(scored),
      `${Math.round(100 * (1 - (1 - mean(scored)) / binaryErrors))}%`,
      model.iterations[scoring.iteration ?? -1]?.meanSimilarity.toFixed(3) ?? "",
    ];
  });
}

function choiceTable(model: CorpusModel): string {
  const rows = ZAKI_QUESTIONS.map(({ word, choices }) => [
    word,
    ...THESIS_SCORINGS.map(({ measure, iteration }) => {
      const scores = choices.map((choice) => model.wordSimilarity(word, choice, measure, iteration) ?? -1);
      const best = scores.lastIndexOf(Math.max(...scores));
      return scores[best] === -1 ? "–" : best === 0 ? `**${choices[0]}**` : `${choices[best]}`;
    }),
  ]);
  return markdownTable(["Word", ...THESIS_SCORINGS.map(({ name }) => name)], rows);
}

/** Zaki's Table 4. Only the figures: the sentences are the novels'. `eid corpus nearest` shows them. */
function nearestSentences(model: CorpusModel): { table: string; pairs: string } {
  const { corpus } = model;
  const plain = [...corpus.sentences()].filter(({ length }) => length >= 8 && length <= 12);
  const found = new Dice(4).some(plain, SENTENCES).map((numbers) => {
    const sentence = Array.from(numbers, (word) => corpus.words[word]).join(" ");
    const [nearest = { sentence: "", similarity: 0 }] = model.nearestSentences(sentence, 1);
    return { sentence, nearest, shared: model.sentenceSimilarity(sentence, nearest.sentence, "matching") };
  });
  const rows = found.map(({ sentence, nearest, shared }) =>
    [sentence.split(" ").length, nearest.sentence.split(" ").length]
      .map(String)
      .concat(nearest.similarity.toFixed(2), shared.toFixed(2)),
  );
  return {
    table: markdownTable(["Tokens in the sentence", "In its nearest", "Similarity", "Share of the same tokens"], rows),
    pairs: found.map(({ sentence, nearest }) => `${sentence}\n  ${nearest.sentence}`).join("\n"),
  };
}

function readNovels(folder: DataFolder): Corpus {
  const novels = join(folder.path, "eval/corpus");
  const names = readdirSync(novels).sort();
  return Corpus.of(names.map((name) => gunzipSync(readFileSync(join(novels, name))).toString()));
}

export function timeLearning(folder: DataFolder): { learning: string } {
  const start = performance.now();
  const { corpus } = CorpusModel.learn(readNovels(folder), FOUR_ITERATIONS);
  const [seconds, megabytes] = [performance.now() - start, process.resourceUsage().maxRSS].map((each) =>
    Math.round(each / 1000),
  );
  const tokens = corpus.size.toLocaleString("en-US");
  return {
    learning: `Reading ${tokens} tokens and four iterations of the default take ${seconds} s and ${megabytes} MB.`,
  };
}

/** Zaki's experiments on the novels. */
export function evaluateCorpus(folder: DataFolder): Record<string, string> {
  const corpus = readNovels(folder);
  const standard = CorpusModel.learn(corpus, FOUR_ITERATIONS);
  const questions = wordNetQuestions(corpus).slice(0, SCORED);
  if (questions.length < SCORED) throw new Error(`The corpus gives only ${questions.length} questions.`);

  const rows: string[][] = [];
  const choices: string[] = [];
  for (const { name, options, published } of RUNS) {
    const model = CorpusModel.learn(corpus, options);
    rows.push(...accuracyRows(name, model, THESIS_SCORINGS.slice(0, published?.length), questions, published));
    if (options === THESIS) choices.push(choiceTable(model));
  }
  rows.push(...accuracyRows("EID's default", standard, [...ENLIGHTENED, ...BY_SEQUENCE], questions));
  const header = [
    "Model",
    "Measure",
    "Zaki's figure",
    "His 22 questions",
    `${SCORED} questions`,
    "Fewer errors than the binary cosine",
    "Mean similarity",
  ];
  const sentences = nearestSentences(standard);
  console.log(`${sentences.pairs}\n`);
  return {
    corpus: markdownTable(header, rows),
    "corpus-choices": choices.join(),
    "corpus-sentences": sentences.table,
  };
}
