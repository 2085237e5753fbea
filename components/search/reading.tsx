import { Fragment, type ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import { Quoted } from "@/components/ui/quoted";
import type { FieldReading, Interpretation } from "@/lib/search/answer";
import { type ShownSearch, searchHref, stepHref } from "./address";
import { roleCount } from "./role";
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

function leftOut({ failedRequirements: count, fields }: Interpretation): string[] {
  return count > 0 ? [`“${roleCount(count, fields.find)}” left out for failing a requirement.`] : [];
}

/** What the chips do not say of how the query was understood. */
export function Reading({
  interpretation,
  search,
}: {
  interpretation: Interpretation;
  search: ShownSearch;
}): ReactNode {
  const { industry, product, location, notes } = interpretation;
  const fields = [industry, product].filter((field) => field !== null);
  const sentences = new Set([...fields.flatMap(sentencesOf), ...notes, ...leftOut(interpretation)]);
  const matched = new Map(fields.flatMap((field) => field.industries).map((match) => [match.code, match]));
  const otherPlaces = location?.alternatives.filter(({ count }) => count > 0) ?? [];
  return (
    <ul aria-label="How the search was read" className="space-y-1 text-sm text-muted empty:hidden">
      {[...sentences].map((sentence) => (
        <li key={sentence}>
          <Quoted>{sentence}</Quoted>
        </li>
      ))}
      {matched.size > 0 && (
        <li>
          {matched.size === 1 ? "Closest industry: " : "Closest industries: "}
          {[...matched.values()].slice(0, INDUSTRIES_SHOWN).map(({ code, title }, position) => (
            <Fragment key={code}>
              {position > 0 && " · "}
              <SearchLink href={stepHref({ sic: code }, search)} className="link">
                {title} ({code})
              </SearchLink>
            </Fragment>
          ))}
        </li>
      )}
      {otherPlaces.length > 0 && (
        <li>
          {otherPlaces.map(({ label, fields, count }, position) => (
            <Fragment key={searchHref(fields)}>
              {position === 0 ? "Did you mean " : " or "}
              <SearchLink href={stepHref(fields, search)} className="link">
                {label} ({formatCount(count)})
              </SearchLink>
            </Fragment>
          ))}
          ?
        </li>
      )}
    </ul>
  );
}
