import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import { SEARCH_DAYS } from "@/lib/service/caps";
import type { Coverage } from "@/lib/service/dashboard/coverage";

interface Props {
  coverage: Coverage;
  searches: number;
  areSamples: boolean;
}

export function Figures({ coverage: { companies, divisions, areas }, searches, areSamples }: Props): ReactNode {
  const figures = {
    [areSamples ? "Sample listings" : "Published listings"]: companies,
    "Industries covered": divisions.reduce((sum, { covered }) => sum + covered, 0),
    "States and countries": areas.length,
    [`Searches in ${SEARCH_DAYS} days`]: searches,
  };
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-6 md:grid-cols-4 lg:col-span-2">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className="card flex flex-col justify-between p-4 sm:p-5">
          <dt className="text-sm text-muted">{label}</dt>
          <dd className="mt-1 text-2xl font-semibold tracking-tight tabular-nums">{formatCount(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}
