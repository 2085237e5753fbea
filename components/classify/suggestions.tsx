import { CircleCheck, CircleHelp, CircleSlash } from "lucide-react";
import type { ReactNode } from "react";
import { CodeList } from "@/components/ui/code-list";
import { Quoted } from "@/components/ui/quoted";
import { Section } from "@/components/ui/section";
import type { Classification } from "@/lib/matching/requests";
import { SuggestionRow } from "./suggestion-row";

const DECISIONS = {
  accept: { Icon: CircleCheck, verdict: "A clear fit.", advice: "The first industry is very likely the right one." },
  review: {
    Icon: CircleHelp,
    verdict: "Worth a check.",
    advice: "The text leaves room for doubt: choose among these, or say more.",
  },
  none: { Icon: CircleSlash, verdict: "No industry fits.", advice: "Name what the business makes, sells or does." },
};

export function Suggestions({ classification }: { classification: Classification }): ReactNode {
  const { suggestions, decision, goods, corrected } = classification;
  const { Icon, verdict, advice } = DECISIONS[decision];
  return (
    <div className="space-y-4">
      <p role="status" className="flex gap-2.5 rounded-lg bg-tint px-3.5 py-2.5 text-sm">
        <Icon size={16} className="mt-0.5 text-accent" />
        <span>
          <strong className="font-semibold">{verdict}</strong> {advice}
        </span>
      </p>
      {corrected && (
        <p className="line-clamp-2 text-sm text-muted">
          <Quoted>{`Spelling corrected to “${corrected}”.`}</Quoted>
        </p>
      )}
      <ol aria-label="Suggested industries" className="card divide-y divide-line empty:hidden">
        {suggestions.map((suggestion) => (
          <SuggestionRow key={suggestion.code} suggestion={suggestion} />
        ))}
      </ol>
      {goods.length > 0 && (
        <Section title="Goods codes (Harmonized System)">
          <CodeList codes={goods} />
        </Section>
      )}
    </div>
  );
}
