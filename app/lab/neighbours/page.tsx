import type { ReactNode } from "react";
import { LabField, LabForm, LabHint } from "@/components/lab/lab-form";
import { LearnedNeighbours } from "@/components/lab/learned-neighbours";
import { askPanel } from "@/components/lab/panel-answer";
import { PageTitle } from "@/components/ui/page-title";
import { Problem } from "@/components/ui/problem";
import type { PageParameters } from "@/lib/http/page-parameters";
import { runningService } from "@/lib/service/running";
import { neighboursRequestSchema } from "@/lib/service/words/requests";

const EXAMPLES = ["hdpe", "cnc", "bronze", "pumps"].map((word) => ({ word }));

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const { typed, outcome } = await askPanel(searchParams, neighboursRequestSchema, (request) =>
    runningService().words.neighbours(request),
  );
  return (
    <>
      <PageTitle>Learned neighbours</PageTitle>
      <LabForm action="/lab/neighbours" submit="Find neighbours" examples={EXAMPLES}>
        <LabField label="Word" name="word" value={typed("word")} />
      </LabForm>
      {!outcome && (
        <LabHint>Give one word to see which others the catalogue and the listings use in the same way.</LabHint>
      )}
      {outcome?.refusal && <Problem title="This word could not be read">{outcome.refusal}</Problem>}
      {outcome?.answer &&
        (outcome.answer.iterations.length > 0 ? (
          <LearnedNeighbours answer={outcome.answer} />
        ) : (
          <LabHint>
            “{outcome.answer.word}” is not one word that occurs often enough to learn from. Try an example.
          </LabHint>
        ))}
    </>
  );
}
