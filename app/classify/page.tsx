import type { ReactNode } from "react";
import { classifyKey } from "@/components/classify/address";
import { CodeFinder } from "@/components/classify/code-finder";
import { PageTitle } from "@/components/ui/page-title";
import { Preloaded } from "@/components/ui/preloaded";
import { outcomeOf } from "@/lib/http/outcome";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { readQuery } from "@/lib/http/read-request";
import { classifyRequestSchema } from "@/lib/matching/requests";
import { runningService } from "@/lib/service/running";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const parameters = toSearchParams({ text: (await searchParams).text });
  const text = parameters.get("text") ?? "";
  const outcome = await outcomeOf(() => runningService().classify(readQuery(classifyRequestSchema, `${parameters}`)));
  return (
    <div className="column pt-8 sm:pt-12">
      <PageTitle>Find a SIC or NAICS code</PageTitle>
      <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">Find an industry code</h1>
      <p className="mt-2 text-muted">SIC industries and their NAICS equivalents, suggested as you type.</p>
      <Preloaded queryKey={classifyKey(text)} data={{ blank: text.trim() === "", ...outcome }}>
        <CodeFinder />
      </Preloaded>
    </div>
  );
}
