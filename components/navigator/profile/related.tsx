import type { ReactNode } from "react";
import { Meter } from "@/components/ui/meter";
import { Section } from "@/components/ui/section";
import type { RelatedNeighbour } from "@/lib/navigator/answers";
import { companyCount } from "../figures";
import { IndustryLink } from "../industry-link";

function strengthName(strength: number): string {
  if (strength >= 0.6) return "Strong";
  return strength >= 0.3 ? "Fair" : "Weak";
}

export function Related({ related }: { related: RelatedNeighbour[] }): ReactNode {
  return (
    <Section title="Related industries">
      <ul className="divide-y divide-line text-sm">
        {related.map(({ code, title, reason, strength, companyCount: count }) => (
          <li key={code} className="flex items-start justify-between gap-4 py-2.5 first:pt-0 last:pb-0">
            <div>
              <IndustryLink code={code} className="font-medium text-accent hover:underline">
                {title} ({code})
              </IndustryLink>
              <p title={reason} className="line-clamp-4 text-muted">
                {reason}.
              </p>
            </div>
            <div className="flex shrink-0 flex-col items-end gap-1 pt-0.5">
              <Meter value={strength} label={strengthName(strength)} />
              <span className="text-xs text-muted tabular-nums">{companyCount(count)}</span>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
