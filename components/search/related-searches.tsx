import type { ReactNode } from "react";
import { useAnswer } from "@/components/navigator/use-answer";
import type { Step } from "@/lib/search/answer";
import type { ShownSearch } from "./address";
import { stopKey } from "./reformulation/trail";
import { StepLink } from "./step-link";

/** A request of its own, so that the results never wait for it. */
export function RelatedSearches({ search }: { search: ShownSearch }): ReactNode {
  const { data, isPlaceholderData } = useAnswer<{ searches: Step[] }>(`related?${stopKey(search.fields)}`);
  const searches = (!isPlaceholderData && data?.answer?.searches) || [];
  if (searches.length === 0) return null;
  return (
    <nav aria-label="Related searches" className="space-y-2 pt-2">
      <h3 className="eyebrow">Related searches</h3>
      <ul className="flex flex-wrap gap-2">
        {searches.map((step) => (
          <li key={step.label}>
            <StepLink step={step} from={search} className="chip" />
          </li>
        ))}
      </ul>
    </nav>
  );
}
