import { type Command, Option } from "commander";
import { MEASURES } from "@/lib/similarity/measures";

export function similarityUsage(program: Command): void {
  const wordOptions = ["measure", "corpus", "counting"];
  program
    .command("similarity")
    .description("compare two words, choose a sentence's senses, or explain a phrase's headings")
    .argument("<words...>", "two words; a sentence with --senses; a phrase with --headings")
    .option("-m, --measure <name>", `print one measure's score alone: ${MEASURES.join(", ")}`)
    .option("--corpus <file>", "count information content in this UTF-8 text, not in SemCor")
    .addOption(
      new Option("--counting <way>", "whether each sense gets a word's whole count in --corpus, or a share").choices([
        "whole",
        "shared",
      ]),
    )
    .addOption(new Option("--senses", "choose the sense of each noun").conflicts([...wordOptions, "headings"]))
    .addOption(new Option("--headings", "show how each model parses it and scores headings").conflicts(wordOptions))
    .option("--json", "print the whole answer as JSON")
    .addHelpText(
      "after",
      `
Examples:
  eid similarity forklift "lift truck"
  eid similarity car bicycle --measure jiang-conrath
  eid similarity --senses The crane lifted steel beams
  eid similarity --headings wood skids`,
    )
    .action(async (words, options) => (await import("@/lib/cli/similarity")).similarityCommand(words, options));
}
