import type { Service } from "@/lib/service/whole-service";
import type { Pages } from "./pages";

/** Sends the address of a code that the SIC lacks to a path with no page, for the reason in `routeUnknownProfiles`. */
export function routeUnknownIndustries({ navigator }: Service, pages: Pages): Pages {
  return (request, response) => {
    const code = /^\/industries\/([^/?]+)(?:\?|$)/.exec(request.url ?? "")?.[1];
    if (code && !navigator.codeOf(code)) request.url = "/industries/unknown/code";
    return pages(request, response);
  };
}
