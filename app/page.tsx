import type { ReactNode } from "react";
import { apiQuery, searchKey } from "@/components/search/address";
import { SearchPage } from "@/components/search/search-page";
import { Preloaded } from "@/components/ui/preloaded";
import { outcomeOf } from "@/lib/http/outcome";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { readQuery } from "@/lib/http/read-request";
import { searchQuerySchema } from "@/lib/search/query";
import { runningService } from "@/lib/service/running";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const query = apiQuery(toSearchParams(await searchParams));
  const outcome = await outcomeOf(() => runningService().search(readQuery(searchQuerySchema, query)));
  return (
    <Preloaded queryKey={searchKey(query)} data={{ query, ...outcome }}>
      <SearchPage defaultLimit={searchQuerySchema.parse({}).limit} />
    </Preloaded>
  );
}
