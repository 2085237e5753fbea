import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "@/lib/paths";
import { runOnDataFolder } from "./eval/command";
import { fillSections, markdownTable } from "./eval/markdown";
import { scoreAttributes } from "./eval-attributes/score";
import { labelledOffers, labelledRealLines } from "./eval-attributes/sets";

await runOnDataFolder(
  "eval:attributes",
  "Scores the attribute reader and fills docs/attributes.md.",
  async (folder) => {
    const sets = [
      { title: "Offers", texts: labelledOffers(), targets: "0.95, 0.85" },
      { title: "Real lines", texts: labelledRealLines(folder), targets: "0.90, 0.75" },
    ];
    const table = markdownTable(
      ["Set", "Texts", "Labels", "Readings", "Precision", "Recall", "Targets"],
      sets.map(({ title, texts, targets }) => {
        const { labels, readings, precision, recall } = scoreAttributes(texts);
        return [
          title,
          ...[texts.length, labels, readings].map(String),
          precision.toFixed(3),
          recall.toFixed(3),
          targets,
        ];
      }),
    );
    const path = packagePath("docs/attributes.md");
    writeFileSync(path, fillSections(readFileSync(path, "utf8"), { scores: table }));
    console.log(table);
  },
);
