import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import type { SequenceMeasure } from "@/lib/corpus/measures";
import type { AlignmentAnswer } from "@/lib/related-words/answers";
import { LabTable, NameWithNote } from "./lab-table";

const MEASURES: Record<SequenceMeasure, [name: string, note: string]> = {
  matching: ["Matching coefficient", "Shared words, in any order"],
  aligned: ["Aligned pairwise", "Words at the same position"],
  "edit-distance": ["Edit distance", "The cheapest edits, for the longer sentence's length"],
  "normalised-edit-distance": ["Normalised edit distance", "The least cost for each step: the path shown"],
};

function stepName({ a, b, cost }: AlignmentAnswer["path"][number]): string {
  if (a === undefined || b === undefined) return a === undefined ? "insert" : "delete";
  return a === b ? "same" : `costs ${cost.toFixed(2)}`;
}

export function SentenceAlignment({ answer: { path, similarities } }: { answer: AlignmentAnswer }): ReactNode {
  const steps = path.map((edit, position) => ({ ...edit, position }));
  const rows = similarities.map(({ measure, similarity }) => {
    const [name, note] = MEASURES[measure];
    return { key: measure, name: <NameWithNote name={name} note={note} />, figures: [similarity.toFixed(2)] };
  });
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
      <Section title="Editing path">
        <ol className="flex flex-wrap gap-2">
          {steps.map((step) => (
            <li
              key={step.position}
              className={`min-w-14 rounded-lg border px-3 py-2 text-center ${step.cost < 1 ? "border-accent/30 bg-tint" : "border-dashed border-edge"}`}
            >
              <span className="block">{step.a ?? "–"}</span>{" "}
              <span className="my-1 block border-y border-line py-0.5 text-xs text-muted tabular-nums">
                {stepName(step)}
              </span>{" "}
              <span className="block">{step.b ?? "–"}</span>
            </li>
          ))}
        </ol>
        <p className="text-sm text-muted">
          Inserting or deleting a word costs 1. Changing it costs 1 less their learned similarity.
        </p>
      </Section>
      <Section title="Similarity">
        <LabTable caption="Similarity by measure" columns={["Measure", "0 to 1"]} rows={rows} />
      </Section>
    </div>
  );
}
