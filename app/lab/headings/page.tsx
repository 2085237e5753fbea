import type { ReactNode } from "react";
import { HeadingScores } from "@/components/lab/heading-scores";
import { LabField, LabForm, LabHint } from "@/components/lab/lab-form";
import { askPanel } from "@/components/lab/panel-answer";
import { PageTitle } from "@/components/ui/page-title";
import { Problem } from "@/components/ui/problem";
import type { PageParameters } from "@/lib/http/page-parameters";
import { explainRequestSchema } from "@/lib/service/lab/requests";
import { runningService } from "@/lib/service/running";

const EXAMPLES = [
  { q: "wooden pallets" },
  { q: "hydraulic pumps and valves" },
  { q: "quality digital watches export" },
];

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const { typed, outcome } = await askPanel(searchParams, explainRequestSchema, (request) =>
    runningService().lab.explainHeadings(request),
  );
  return (
    <>
      <PageTitle>Heading scores</PageTitle>
      <LabForm action="/lab/headings" submit="Explain" examples={EXAMPLES}>
        <LabField label="Product or service" name="q" value={typed("q")} />
      </LabForm>
      {!outcome && (
        <LabHint>Give a phrase to see how each model parses it, and why its headings score as they do.</LabHint>
      )}
      {outcome?.refusal && <Problem title="This phrase could not be read">{outcome.refusal}</Problem>}
      {outcome?.answer && <HeadingScores explanation={outcome.answer} />}
    </>
  );
}
