import type { ReactNode } from "react";
import { Meter } from "@/components/ui/meter";
import { Section } from "@/components/ui/section";
import type { HeadingExplanation } from "@/lib/matching/explanation";
import type { PartScore } from "@/lib/matching/thesis/scoring";
import { HEADING_FEATURE_LABELS, readingParts } from "@/lib/service/lab/labels";
import { LabTable, NameWithNote, WeightedSum } from "./lab-table";

interface ModelProps<Model extends HeadingExplanation[keyof HeadingExplanation]> {
  title: string;
  about: string;
  model: Model;
  grounds(heading: Model["headings"][number]): ReactNode;
}

function ModelScores<Model extends HeadingExplanation[keyof HeadingExplanation]>(props: ModelProps<Model>): ReactNode {
  const { title, about, model, grounds } = props;
  return (
    <Section title={title}>
      <p className="text-sm text-muted">{about}</p>
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1.5 text-sm">
        {readingParts(model).map(([name, terms]) => (
          <div key={name} className="contents">
            <dt className="whitespace-nowrap text-muted">{name}</dt>
            <dd className="flex flex-wrap gap-1.5">
              {terms.map((term) => (
                <span key={term} className="rounded-md bg-tint px-2 py-0.5 font-medium">
                  {term}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {model.headings.length === 0 && <p className="border-t border-line pt-3 text-sm">No heading matches.</p>}
      {model.headings.map((heading, at) => (
        <details
          key={`${heading.code} ${heading.source} ${heading.text}`}
          open={at === 0}
          className="border-t border-line pt-3"
        >
          <summary className="cursor-pointer text-sm">
            <span className="float-right ml-3">
              <Meter value={heading.score} label={heading.score.toFixed(3)} />
            </span>
            <span className="font-medium">{heading.text}</span> <span className="badge">SIC {heading.code}</span>
          </summary>
          <div className="pt-3">{grounds(heading)}</div>
        </details>
      ))}
    </Section>
  );
}

function PartTable({ parts }: { parts: PartScore[] }): ReactNode {
  const rows = parts.map(({ role, share, similarity, words }, at) => {
    const pairs = words.map((each) => `${each.word} with ${each.nearest} (${each.similarity.toFixed(2)})`).join(", ");
    return {
      key: at,
      name: <NameWithNote name={role === "head" ? "Head noun" : "Qualifiers"} note={pairs} />,
      figures: [similarity, share, similarity * share].map((figure) => figure.toFixed(2)),
    };
  });
  return <LabTable caption="Parts of the score" columns={["Part", "Dice", "Weight", "Adds"]} rows={rows} />;
}

export function HeadingScores({ explanation }: { explanation: HeadingExplanation }): ReactNode {
  const { corrected, reading } = explanation.default;
  const spelling = corrected ? ` It reads the spelling as “${corrected}”.` : "";
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <ModelScores
        title="Default model"
        about={`A heading's score rises with the sum of its weighted evidence.${spelling}`}
        model={explanation.default}
        grounds={({ features, need }) =>
          features.length === 0 ? (
            <p className="text-sm text-muted">The code leads straight to this industry.</p>
          ) : (
            <>
              {reading.needs.length > 0 && <p className="mb-2 text-sm text-muted">Answers “{need}”.</p>}
              <WeightedSum terms={features.map((each) => ({ ...each, label: HEADING_FEATURE_LABELS[each.name] }))} />
            </>
          )
        }
      />
      <ModelScores
        title="Thesis model"
        about="Each part meets the heading's by the Dice measure, and weighs as much as its information."
        model={explanation.thesis}
        grounds={({ parts }) => <PartTable parts={parts} />}
      />
    </div>
  );
}
