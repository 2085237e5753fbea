import type { Service } from "@/lib/service/whole-service";
import type { Pages } from "./pages";

/**
 * Sends the address of a company that is not listed to a path with no page. Next draws `notFound()` only in the
 * browser, which leaves a blank page without JavaScript, but renders its 404 for an unknown path on the server.
 */
export function routeUnknownProfiles(service: Service, pages: Pages): Pages {
  return async (request, response) => {
    const slug = /^\/companies\/([^/?]+)(?:\?|$)/.exec(request.url ?? "")?.[1];
    // A fault of the database is left for the page to meet and report.
    if (slug && !(await service.isListed(slug).catch(() => true))) request.url = "/companies";
    await pages(request, response);
  };
}
