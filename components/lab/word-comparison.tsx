import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import { MEASURE_LABELS, WORD_FEATURE_LABELS } from "@/lib/service/lab/labels";
import type { Comparison, Paths } from "@/lib/similarity/comparison";
import { LabTable, NameWithNote, WeightedSum } from "./lab-table";
import { PathPicture } from "./path-picture";

type Words = [string, string];

function PathTable({ paths, words }: { paths: Paths; words: Words }): ReactNode {
  const tables = [
    { title: "Common ancestor", steps: paths.shared.slice(-1) },
    { title: `Down to ${words[0]}`, steps: paths.a },
    { title: `Down to ${words[1]}`, steps: paths.b },
  ].filter(({ steps }) => steps.length > 0);
  return (
    <div className="space-y-4">
      {tables.map(({ title, steps }) => (
        <LabTable
          key={title}
          caption={title}
          columns={[title, "Bits"]}
          rows={steps.map(({ concept, names, gloss, bits }) => ({
            key: concept,
            name: <NameWithNote name={names.join(", ")} note={gloss} />,
            figures: [bits.toFixed(2)],
          }))}
        />
      ))}
    </div>
  );
}

export function WordComparison({ comparison, words }: { comparison: Comparison; words: Words }): ReactNode {
  const { scores, evidence, paths } = comparison;
  const rows = scores.map(({ measure, score }) => ({
    key: measure,
    name: <NameWithNote name={MEASURE_LABELS[measure].name} note={MEASURE_LABELS[measure].meaning} />,
    figures: [score?.toFixed(measure === "edge" ? 0 : 3) ?? "Nouns only"],
  }));
  return (
    <>
      <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
        <Section title="Every measure">
          <LabTable caption="Scores" columns={["Measure", "Score"]} rows={rows} />
        </Section>
        <Section title="Behind the default score">
          {evidence.length > 0 && (
            <WeightedSum terms={evidence.map((each) => ({ ...each, label: WORD_FEATURE_LABELS[each.name] }))} />
          )}
          <p className="text-xs text-muted">
            {evidence.length > 0
              ? "The score is the logistic function of the last column's sum: a sum of 0 scores 0.5."
              : "These are forms of one word, which scores 1."}
          </p>
        </Section>
      </div>
      {paths && (
        <Section title="Paths to the common ancestor">
          <p className="text-sm text-muted">
            Between the two senses that Jiang-Conrath finds closest; another measure may prefer others. Each concept
            shows its information content in bits: the rarer it is, the more it holds.
          </p>
          <div className="grid grid-cols-1 items-start gap-8 pt-2 md:grid-cols-[2fr_3fr]">
            <PathPicture paths={paths} words={words} />
            <PathTable paths={paths} words={words} />
          </div>
        </Section>
      )}
    </>
  );
}
