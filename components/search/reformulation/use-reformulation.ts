import type { UseQueryResult } from "@tanstack/react-query";
import { useAnswer } from "@/components/navigator/use-answer";
import type { Outcome } from "@/lib/http/outcome";
import type { Reformulation } from "@/lib/navigator/answers";
import type { ShownSearch } from "../address";
import { stopKey } from "./trail";

/** A request of its own, so that the results never wait for it. */
export function useReformulation({ fields }: ShownSearch): UseQueryResult<Outcome<Reformulation>> {
  return useAnswer<Reformulation>(`reformulation?${stopKey(fields)}`);
}
