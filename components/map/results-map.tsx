import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { apiQuery, type ShownSearch } from "@/components/search/address";
import { Loading } from "@/components/ui/loading";
import { Problem, Unanswered } from "@/components/ui/problem";
import { fetchOutcome } from "@/lib/http/outcome";
import type { MapAnswer } from "@/lib/search/answer";
import { MapPlaceholder } from "./map-placeholder";
import { Picture } from "./picture";
import { PlaceTable } from "./place-table";

/** Where all of a search's results are, whatever their page and order. */
export function ResultsMap({ search }: { search: ShownSearch }): ReactNode {
  const query = apiQuery(new URLSearchParams(search.fields));
  const { data, isError, isFetching, refetch } = useQuery({
    queryKey: ["map", query],
    queryFn: ({ signal }) => fetchOutcome<MapAnswer>(`map?${query}`, { signal }),
  });
  if (isError && !isFetching) return <Unanswered retry={refetch} />;
  if (!data) return <MapPlaceholder />;
  if (!data.answer) return <Problem title="The map could not be drawn">{data.refusal}</Problem>;
  if (data.answer.points.length === 0) {
    return <p className="card p-5 text-sm text-muted">None of these listings gives a place that the map knows.</p>;
  }
  return (
    <Loading busy={isFetching}>
      <section aria-label="Map" className="card grid overflow-hidden md:grid-cols-[minmax(0,1fr)_16rem]">
        <Picture answer={data.answer} search={search} />
        <div className="max-h-52 overflow-y-auto border-line max-md:border-t md:max-h-none md:border-l md:contain-size">
          <PlaceTable answer={data.answer} search={search} />
        </div>
      </section>
    </Loading>
  );
}
