"use client";

import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { Loading } from "@/components/ui/loading";
import { PageTitle } from "@/components/ui/page-title";
import { Problem, Unanswered } from "@/components/ui/problem";
import { fetchOutcome } from "@/lib/http/outcome";
import type { SearchAnswer } from "@/lib/search/answer";
import { apiQuery, asksForSearch, searchHref, searchKey } from "./address";
import { Examples } from "./examples";
import { Overview } from "./overview";
import { Results } from "./results";
import { roleCount } from "./role";
import { SearchForm } from "./search-form";
import { SearchLink, showSearch } from "./search-link";
import { searchTitle } from "./search-title";

export function SearchPage({ defaultLimit }: { defaultLimit: number }): ReactNode {
  const parameters = useSearchParams();
  const searching = asksForSearch(parameters);
  const query = apiQuery(parameters);
  const { data, isError, isFetching, refetch } = useQuery({
    queryKey: searchKey(query),
    queryFn: async ({ signal }) => ({ query, ...(await fetchOutcome<SearchAnswer>(`search?${query}`, { signal })) }),
  });

  function search(href: string): void {
    showSearch(href);
    if (apiQuery(new URLSearchParams(location.search)) === query) void refetch();
  }

  function body(): ReactNode {
    if (isError && !isFetching) return <Unanswered retry={refetch} />;
    if (!data) return undefined;
    if (!data.answer) {
      return (
        <Problem title="This search could not be run">
          {data.refusal} Change it above, or{" "}
          <SearchLink href={searchHref({})} className="link">
            see all suppliers
          </SearchLink>
          .
        </Problem>
      );
    }
    // While the next answer loads, the last one is drawn for its own query, not for the address.
    if (!searching) return data.query === "" ? <Overview answer={data.answer} /> : undefined;
    const view = parameters.get("map") ? "&map=open" : "";
    return <Results answer={data.answer} query={data.query + view} defaultLimit={defaultLimit} />;
  }

  const fields = data?.answer?.interpretation.fields;
  const split = parameters.get("q") && data?.query === query ? fields : undefined;
  const title = searching ? searchTitle(parameters) : "Find suppliers";
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <div className={`border-b border-line bg-card ${searching ? "pt-3 pb-2" : "py-8 sm:py-16"}`}>
        <div className="column">
          {searching ? (
            <h1 className="sr-only">{title}</h1>
          ) : (
            <div className="mb-6 sm:mb-8">
              <h1 className="text-3xl font-semibold tracking-tight text-balance sm:text-5xl">
                Find suppliers in your own words
              </h1>
              <p className="mt-3 text-muted sm:text-lg">
                Say what you need, to what specification, and where. EID matches meaning, and says why each supplier
                fits.
              </p>
            </div>
          )}
          <SearchForm parameters={parameters} split={split} onSearch={search} />
          {!searching && <Examples />}
        </div>
      </div>
      <p role="status" className="sr-only">
        {searching &&
          data?.answer &&
          (isFetching ? "Searching" : `Found ${roleCount(data.answer.total, fields?.find ?? "")}`)}
      </p>
      <div className="column pt-6">
        <Loading busy={isFetching}>{body()}</Loading>
      </div>
    </>
  );
}
