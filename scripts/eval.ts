import { readFileSync, writeFileSync } from "node:fs";
import { Option, program } from "commander";
import { packagePath } from "@/lib/paths";
import { evaluateAssociations } from "./eval/associations";
import { runOnDataFolder } from "./eval/command";
import { evaluateCorpus, timeLearning } from "./eval/corpus";
import { fillSections } from "./eval/markdown";
import { evaluateMatching } from "./eval/matching";
import { evaluateSenses } from "./eval/senses";
import type { DataFolder } from "./eval/sets";
import { evaluateWords } from "./eval/words";

const DOCUMENT = "docs/evaluation.md";

type Sections = Record<string, string>;

/** Learning comes first, so that the memory that it reports is its own. */
const PARTS: Record<string, (folder: DataFolder) => Sections | Promise<Sections>> = {
  learning: timeLearning,
  corpus: evaluateCorpus,
  words: evaluateWords,
  senses: evaluateSenses,
  associations: async (folder) => ({ associations: (await evaluateAssociations(folder)).table }),
  matching: evaluateMatching,
};

program.addOption(new Option("--only <parts...>", "leave the other parts as they stand").choices(Object.keys(PARTS)));

await runOnDataFolder(
  "eval",
  `Measures quality beside the peers and the theses, and writes the tables of ${DOCUMENT}.`,
  async (folder) => {
    const { only = Object.keys(PARTS) } = program.opts<{ only?: string[] }>();
    for (const [name, evaluate] of Object.entries(PARTS).filter(([name]) => only.includes(name))) {
      console.error(`Evaluating ${name}...`);
      const sections = await evaluate(folder);
      console.log(`${Object.values(sections).join("\n\n")}\n`);
      writeFileSync(packagePath(DOCUMENT), fillSections(readFileSync(packagePath(DOCUMENT), "utf8"), sections));
    }
  },
);
