import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { SampleNote } from "@/components/company/sample-note";
import { MapPlaceholder } from "@/components/map/map-placeholder";
import { ExportLinks } from "@/components/shortlist/export-links";
import type { TOO_MANY } from "@/lib/navigator/density";
import type { SearchAnswer } from "@/lib/search/answer";
import type { SearchQuery } from "@/lib/search/query";
import { Chips } from "./chips";
import { Facets } from "./facets";
import { NoResults } from "./no-results";
import { Paging } from "./paging";
import { Reading } from "./reading";
import { SplitAdvice, WideningAdvice } from "./reformulation/advice";
import { NavigatorPanel } from "./reformulation/navigator-panel";
import { RelatedSearches } from "./related-searches";
import { ResultRow } from "./result-row";
import { roleCount, roleName, roleTitle } from "./role";
import { Toolbar } from "./toolbar";

// The map's code and shapes outweigh the rest of the page, so they load when it is first opened.
const ResultsMap = dynamic(async () => (await import("@/components/map/results-map")).ResultsMap, {
  ssr: false,
  loading: MapPlaceholder,
});

// It reads the browser's history, which the server does not have.
const TrailLinks = dynamic(async () => (await import("./reformulation/trail-links")).TrailLinks, { ssr: false });

const MANY: typeof TOO_MANY = 100;

const SORTS = ["relevance", "distance", "size", "name"] satisfies SearchQuery["sort"][];

interface Props {
  answer: SearchAnswer;
  query: string;
  defaultLimit: number;
}

export function Results({ answer, query, defaultLimit }: Props): ReactNode {
  const { total, results, interpretation } = answer;
  const { fields } = interpretation;
  const search = { query, fields };
  const parameters = new URLSearchParams(query);
  const ranked = fields.industry !== "" || fields.product !== "";
  const sorts = SORTS.filter((sort) => sort !== "distance" || interpretation.hasDistances);
  const sort = sorts.find((sort) => sort === parameters.get("sort"));
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-[minmax(0,1fr)_19rem] lg:grid-rows-[auto_1fr]">
      <div className="flex flex-col gap-2">
        <TrailLinks search={search} />
        <h2 className="text-lg font-semibold">
          {total > 0 ? roleCount(total, fields.find) : `No ${roleName(fields.find)}s match`}
        </h2>
        {/* The form already shows whether purchasers are sought, and there is nothing in that to edit. */}
        <Chips chips={interpretation.chips.filter(({ field }) => field !== "find")} search={search} />
        <Reading interpretation={interpretation} wider={total > 0 ? answer.relaxations : []} search={search} />
      </div>
      <div className="space-y-2 lg:row-span-2 lg:space-y-6">
        <NavigatorPanel search={search} />
        {total > 1 && <Facets facets={answer.facets} search={search} />}
      </div>
      {total === 0 ? (
        <div className="space-y-3">
          <NoResults emptiedBy={interpretation.emptiedBy} relaxations={answer.relaxations} search={search} />
          <WideningAdvice search={search} />
          {ranked && <RelatedSearches search={search} />}
        </div>
      ) : (
        <div className="space-y-3">
          {total > MANY && <SplitAdvice search={search} />}
          <Toolbar query={query} sorts={sorts} chosen={sort} />
          {parameters.has("map") && <ResultsMap search={search} />}
          {results.some((result) => result.isSample) && <SampleNote />}
          <ol aria-label={roleTitle(fields.find)} className="card divide-y divide-line empty:hidden">
            {results.map((result) => (
              <ResultRow key={result.id} result={result} ranked={ranked} />
            ))}
          </ol>
          <WideningAdvice search={search} />
          {ranked && <RelatedSearches search={search} />}
          <Paging
            total={total}
            offset={Number(parameters.get("offset"))}
            limit={Number(parameters.get("limit") ?? defaultLimit)}
            query={query}
          />
          <ExportLinks fields={{ ...fields, sort }} total={total} />
        </div>
      )}
    </div>
  );
}
