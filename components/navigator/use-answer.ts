import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { fetchOutcome, type Outcome } from "@/lib/http/outcome";

/** What the API says at a path. The last answer stays while the next one loads. */
export function useAnswer<Answer>(path: string, enabled = true): UseQueryResult<Outcome<Answer>> {
  return useQuery({ queryKey: [path], queryFn: ({ signal }) => fetchOutcome<Answer>(path, { signal }), enabled });
}
