import { readFile } from "node:fs/promises";
import { EidError } from "@/lib/errors";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { explainHeadings } from "@/lib/matching/explanation";
import {
  explainRequestSchema,
  HEADINGS_EXPLAINED,
  sensesRequestSchema,
  similarityRequestSchema,
} from "@/lib/service/lab/requests";
import { comparisonAnswer, similarityAnswer } from "@/lib/service/lab/word-answers";
import { disambiguate } from "@/lib/similarity/disambiguation";
import { type Counting, contentFromText } from "@/lib/similarity/text-content";
import { WordSimilarity } from "@/lib/similarity/word-similarity";
import { parseParameters } from "@/lib/text/parameters";
import { describeComparison, describeHeadings, describeSenses } from "./similarity-text";
import { plain } from "./terminal-text";

export interface SimilarityOptions {
  measure?: string;
  corpus?: string;
  counting?: Counting;
  senses?: boolean;
  headings?: boolean;
  json?: boolean;
}

async function measuresFor({ corpus, counting }: SimilarityOptions): Promise<WordSimilarity> {
  if (corpus === undefined) {
    if (counting) throw new EidError("invalid_request", "--counting needs a text to count in: add --corpus FILE.");
    return new WordSimilarity();
  }
  const text = await readFile(corpus, "utf8").catch((cause: NodeJS.ErrnoException) => {
    throw new EidError("invalid_file", `Cannot read ${plain(corpus)} (${cause.code}). Give a text file.`, { cause });
  });
  return new WordSimilarity({ informationContent: contentFromText(loadLexicon(), text, counting ?? "shared") });
}

/** `eid similarity A B`, `eid similarity --senses TEXT...` and `eid similarity --headings PHRASE...` */
export async function similarityCommand(words: string[], options: SimilarityOptions): Promise<void> {
  const print = <Answer>(answer: Answer, describe: (answer: Answer) => string[]): void =>
    console.log(options.json ? JSON.stringify(answer, null, 2) : describe(answer).map(plain).join("\n"));

  if (options.senses) {
    const { text } = parseParameters(sensesRequestSchema, { text: words.join(" ") });
    return print({ nouns: disambiguate(text) }, ({ nouns }) => describeSenses(nouns));
  }
  if (options.headings) {
    const { q } = parseParameters(explainRequestSchema, { q: words.join(" ") });
    // Only this needs the database, for the packs and lessons.
    const { storedEngine } = await import("./classify");
    return print(explainHeadings(await storedEngine(), q, HEADINGS_EXPLAINED), describeHeadings);
  }
  if (words.length !== 2) {
    throw new EidError(
      "invalid_request",
      'Give two words, and quote a compound: eid similarity forklift "lift truck".',
    );
  }
  const request = parseParameters(similarityRequestSchema, { a: words[0], b: words[1], measure: options.measure });
  const similarity = await measuresFor(options);
  const answer = similarityAnswer(similarity, request);
  if (answer.note) throw new EidError("not_found", plain(answer.note));
  if (options.measure) return print(answer, ({ score }) => [score.toFixed(4)]);
  print(comparisonAnswer(similarity, request), describeComparison);
}
