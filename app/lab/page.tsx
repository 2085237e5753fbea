import type { ReactNode } from "react";
import { LabField, LabForm, LabHint } from "@/components/lab/lab-form";
import { askPanel } from "@/components/lab/panel-answer";
import { WordComparison } from "@/components/lab/word-comparison";
import { PageTitle } from "@/components/ui/page-title";
import { Problem } from "@/components/ui/problem";
import type { PageParameters } from "@/lib/http/page-parameters";
import { wordPairSchema } from "@/lib/service/lab/requests";
import { runningService } from "@/lib/service/running";

const EXAMPLES = [
  { a: "car", b: "bicycle" },
  { a: "crate", b: "carton" },
  { a: "furnace", b: "stove" },
  { a: "buyer", b: "seller" },
];

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const { typed, outcome } = await askPanel(searchParams, wordPairSchema, (request) =>
    runningService().lab.compare(request),
  );
  return (
    <>
      <PageTitle>Compare two words</PageTitle>
      <LabForm action="/lab" submit="Compare" examples={EXAMPLES}>
        <LabField label="First word" name="a" value={typed("a")} />
        <LabField label="Second word" name="b" value={typed("b")} />
      </LabForm>
      {!outcome && (
        <LabHint>Give two English words to see every measure, and where their paths meet in WordNet.</LabHint>
      )}
      {outcome?.refusal && <Problem title="These words could not be compared">{outcome.refusal}</Problem>}
      {outcome?.answer && <WordComparison comparison={outcome.answer} words={[typed("a"), typed("b")]} />}
    </>
  );
}
