import { Fragment, type ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import { Quoted } from "@/components/ui/quoted";
import type { FieldReading, Interpretation, Step } from "@/lib/search/answer";
import { type ShownSearch, searchHref, stepHref } from "./address";
import { SearchLink } from "./search-link";

const INDUSTRIES_SHOWN = 3;

function quoteAll(phrases: string[]): string {
  return phrases.map((phrase) => `“${phrase}”`).join(", ");
}

function sentencesOf({ corrected, needs, setAside }: FieldReading): string[] {
  return [
    corrected ? `Spelling corrected to “${corrected}”.` : "",
    needs.length > 1 ? `Read as separate needs: ${quoteAll(needs)}.` : "",
    setAside.length > 0 ? `Set aside: ${quoteAll(setAside)}.` : "",
  ].filter(Boolean);
}

interface Props {
  interpretation: Interpretation;
  /** Searches that take in the companies that failed a requirement. */
  wider: Step[];
  search: ShownSearch;
}

/** Steps as a phrase: "Georgia (12) or Guam (3)". */
function Choices({ steps, search }: { steps: Step[]; search: ShownSearch }): ReactNode {
  return steps.map(({ label, fields, count }, position) => (
    <Fragment key={searchHref(fields)}>
      {position > 0 && " or "}
      <SearchLink href={stepHref(fields, search)} className="link">
        {label} ({formatCount(count)})
      </SearchLink>
    </Fragment>
  ));
}

/** What the chips do not say of how the query was understood. */
export function Reading({ interpretation, wider, search }: Props): ReactNode {
  const { industry, product, location, notes } = interpretation;
  const fields = [industry, product].filter((field) => field !== null);
  const sentences = new Set([...fields.flatMap(sentencesOf), ...notes]);
  const matched = new Map(fields.flatMap((field) => field.industries).map((match) => [match.code, match]));
  const otherPlaces = location?.alternatives.filter(({ count }) => count > 0) ?? [];
  return (
    <ul aria-label="How the search was read" className="space-y-1 text-sm text-muted empty:hidden">
      {[...sentences].map((sentence) => (
        <li key={sentence}>
          <Quoted>{sentence}</Quoted>
        </li>
      ))}
      {wider.length > 0 && (
        <li>
          See more: <Choices steps={wider} search={search} />
        </li>
      )}
      {matched.size > 0 && (
        <li>
          {matched.size === 1 ? "Closest industry: " : "Closest industries: "}
          {[...matched.values()].slice(0, INDUSTRIES_SHOWN).map(({ code, title }, position) => (
            <Fragment key={code}>
              {position > 0 && " · "}
              <SearchLink href={stepHref({ sic: code }, search)} industry={code} className="link">
                {title} ({code})
              </SearchLink>
            </Fragment>
          ))}
        </li>
      )}
      {otherPlaces.length > 0 && (
        <li>
          Did you mean <Choices steps={otherPlaces} search={search} />?
        </li>
      )}
    </ul>
  );
}
