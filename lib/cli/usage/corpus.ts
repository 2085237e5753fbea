import { type Command, Option } from "commander";

const load = (): Promise<typeof import("@/lib/cli/corpus")> => import("@/lib/cli/corpus");

export function corpusUsage(program: Command): void {
  const corpus = program.command("corpus").description("learn which words and sentences are alike from text alone");
  const asking = (name: string, description: string): Command =>
    corpus
      .command(name)
      .description(description)
      .option("--model <file>", "a model that eid corpus learn wrote (the directory's own)")
      .option("--json", "print JSON");

  corpus
    .command("learn")
    .description("learn a model from text files, in any language with spaces between its words")
    .argument("<files...>", "plain text, or the same in .gz")
    .requiredOption("--output <file>", "where to write the model")
    .option("--force", "replace that file if it exists")
    .option("--window <tokens>", "the context on each side of a word", "4")
    .option("--iterations <count>", "the most iterations; it stops sooner when stable", "6")
    .addOption(
      new Option("--weighting <kind>", "counts is the thesis's")
        .choices(["association", "counts"])
        .default("association"),
    )
    .option("--unguarded", 'let the iteration drift towards "all words alike", as the thesis does')
    .action(async (files, options) => (await import("@/lib/cli/corpus-learn")).learnCommand(files, options));

  corpus
    .command("update")
    .description("learn the directory's own model now, from the catalogue and the listings")
    .action(async () => (await import("@/lib/cli/corpus-learn")).updateCommand());

  asking("neighbours", "show a word's nearest words after each iteration")
    .argument("<word>")
    .option("--limit <count>", "how many, up to 50", "10")
    .action(async (word, options) => (await load()).neighboursCommand(word, options));

  asking("compare", "compare two words by every measure")
    .argument("<a>")
    .argument("<b>")
    .action(async (a, b, options) => (await load()).compareCommand(a, b, options));

  asking("align", "align two sentences, and compare them by every measure")
    .argument("<a>", "a sentence in quotes")
    .argument("<b>", "another")
    .action(async (a, b, options) => (await load()).alignCommand(a, b, options));

  asking("nearest", "find the sentences of the model's text that are nearest to one")
    .argument("<sentence...>")
    .option("--limit <count>", "how many, up to 50", "5")
    .action(async (words, options) => (await load()).nearestCommand(words.join(" "), options));
}
