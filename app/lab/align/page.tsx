import type { ReactNode } from "react";
import { LabField, LabForm, LabHint } from "@/components/lab/lab-form";
import { askPanel } from "@/components/lab/panel-answer";
import { SentenceAlignment } from "@/components/lab/sentence-alignment";
import { PageTitle } from "@/components/ui/page-title";
import { Problem } from "@/components/ui/problem";
import type { PageParameters } from "@/lib/http/page-parameters";
import { runningService } from "@/lib/service/running";
import { alignRequestSchema } from "@/lib/service/words/requests";

const EXAMPLES = [
  { a: "We make brass valves and fittings", b: "We also make bronze valves and couplings" },
  { a: "Frozen beef and pork", b: "Fresh lamb, veal and pork" },
];

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const { typed, outcome } = await askPanel(searchParams, alignRequestSchema, (request) =>
    runningService().words.align(request),
  );
  return (
    <>
      <PageTitle>Align sentences</PageTitle>
      <LabForm action="/lab/align" submit="Align" examples={EXAMPLES}>
        <LabField label="First sentence" name="a" value={typed("a")} isWide />
        <LabField label="Second sentence" name="b" value={typed("b")} isWide />
      </LabForm>
      {!outcome && <LabHint>Give two sentences to see the cheapest way to edit the one into the other.</LabHint>}
      {outcome?.refusal && <Problem title="These sentences could not be aligned">{outcome.refusal}</Problem>}
      {outcome?.answer && <SentenceAlignment answer={outcome.answer} />}
    </>
  );
}
