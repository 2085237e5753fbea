import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { CountedSearch, SearchReport } from "@/lib/service/dashboard/search-counts";
import { CountTable } from "./count-table";

function rowOf({ query, count, found }: CountedSearch): { label: string; href: string; cells: string[] } {
  const label = [...new URLSearchParams(query).values()].join(" · ");
  return { label, href: `/?${query}`, cells: [formatCount(count), formatCount(found)] };
}

export function Searches({ report: { frequent, unanswered } }: { report: SearchReport }): ReactNode {
  return (
    <>
      <Section title="Frequent searches">
        <CountTable
          columns={["Search", "Times", "Results"]}
          rows={frequent.map(rowOf)}
          empty="Nobody has searched yet."
        />
      </Section>
      <Section title="Searches that found nothing">
        <CountTable columns={["Search", "Times"]} rows={unanswered.map(rowOf)} empty="No search has come back empty." />
        {unanswered.length > 0 && (
          <p className="text-sm text-muted">
            Each is a supplier to recruit, or a term to teach below. A search leaves this list once it finds something.
          </p>
        )}
      </Section>
    </>
  );
}
