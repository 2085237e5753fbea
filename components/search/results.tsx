import { X } from "lucide-react";
import type { ReactNode } from "react";
import { SampleNote } from "@/components/company/sample-note";
import { supplierCount } from "@/components/ui/numbers";
import type { SearchAnswer } from "@/lib/search/answer";
import { searchHref } from "./address";
import { Facets } from "./facets";
import { NoResults } from "./no-results";
import { Paging } from "./paging";
import { Reading } from "./reading";
import { ResultRow } from "./result-row";
import { SearchLink } from "./search-link";

interface Props {
  answer: SearchAnswer;
  query: string;
  defaultLimit: number;
}

export function Results({ answer, query, defaultLimit }: Props): ReactNode {
  const { total, results, interpretation } = answer;
  const parameters = new URLSearchParams(query);
  const sic = parameters.get("sic");
  const ranked = parameters.has("industry") || parameters.has("product");
  return (
    <div
      className={`grid grid-cols-1 gap-x-10 gap-y-4 ${total > 0 ? "lg:grid-cols-[minmax(0,1fr)_16rem] lg:grid-rows-[auto_1fr]" : "max-w-3xl"}`}
    >
      <div className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <h2 className="text-lg font-semibold">{total > 0 ? supplierCount(total) : "No suppliers match"}</h2>
          {sic && (
            <SearchLink
              href={searchHref({ sic: "" }, query)}
              className="chip border-accent/40 bg-tint py-1 text-accent"
            >
              <span className="sr-only">Remove the filter</span> SIC{" "}
              {interpretation.sic.map(({ code, title }) => `${code} ${title}`).join("; ") || sic}
              <X size={14} />
            </SearchLink>
          )}
        </div>
        <Reading interpretation={interpretation} query={query} />
      </div>
      {total === 0 ? (
        <NoResults relaxations={answer.relaxations} query={query} />
      ) : (
        <>
          <div className="max-lg:empty:hidden lg:row-span-2 lg:pt-2">
            {total > 1 && <Facets facets={answer.facets} query={query} />}
          </div>
          <div className="space-y-4">
            {results.some((result) => result.isSample) && <SampleNote />}
            <ol aria-label="Suppliers" className="card divide-y divide-line empty:hidden">
              {results.map((result) => (
                <ResultRow key={result.id} result={result} ranked={ranked} />
              ))}
            </ol>
            <Paging
              total={total}
              offset={Number(parameters.get("offset"))}
              limit={Number(parameters.get("limit") ?? defaultLimit)}
              query={query}
            />
          </div>
        </>
      )}
    </div>
  );
}
