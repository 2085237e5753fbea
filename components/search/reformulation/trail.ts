import type { SearchFields } from "@/lib/search/query";
import { apiQuery } from "../address";

/** A search that a run of steps has passed through. */
export interface Stop {
  label: string;
  href: string;
  /** The same for every order and page of the search. */
  key: string;
}

export function stopKey(fields: SearchFields): string {
  return apiQuery(new URLSearchParams(fields));
}

/** The trail lives in the history entry, so Back, Forward and a reload all find the right one. */
export function trailTo(fields: SearchFields): Stop[] {
  const trail: Stop[] = history.state?.trail ?? [];
  return trail.slice(0, trail.findIndex(({ key }) => key === stopKey(fields)) + 1);
}
