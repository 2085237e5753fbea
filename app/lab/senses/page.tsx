import type { ReactNode } from "react";
import { LabField, LabForm, LabHint } from "@/components/lab/lab-form";
import { NounSenses } from "@/components/lab/noun-senses";
import { askPanel } from "@/components/lab/panel-answer";
import { PageTitle } from "@/components/ui/page-title";
import { Problem } from "@/components/ui/problem";
import type { PageParameters } from "@/lib/http/page-parameters";
import { sensesRequestSchema } from "@/lib/service/lab/requests";
import { runningService } from "@/lib/service/running";

const EXAMPLES = [
  { text: "The crane lifted steel beams onto the truck" },
  { text: "A crane and a heron waded by the river bank" },
];

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const { typed, outcome } = await askPanel(searchParams, sensesRequestSchema, (request) =>
    runningService().lab.senses(request),
  );
  return (
    <>
      <PageTitle>Word senses</PageTitle>
      <LabForm action="/lab/senses" submit="Choose senses" examples={EXAMPLES}>
        <LabField label="Sentence" name="text" value={typed("text")} />
      </LabForm>
      {!outcome && <LabHint>Give an English sentence to see which sense each of its nouns has.</LabHint>}
      {outcome?.refusal && <Problem title="This text could not be read">{outcome.refusal}</Problem>}
      {outcome?.answer &&
        (outcome.answer.nouns.length > 0 ? (
          <NounSenses nouns={outcome.answer.nouns} />
        ) : (
          <LabHint>This text has no noun that WordNet knows. Try one of the examples.</LabHint>
        ))}
    </>
  );
}
