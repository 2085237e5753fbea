import { movedTo } from "@/lib/http/moved";
import type { Service } from "@/lib/service/whole-service";
import type { Pages } from "./pages";

const PROFILE = /^\/companies\/([^/?]+)(\/correct|\/report)?(\?.*)?$/;

/**
 * Redirects the address of a merged company, and sends that of any other which is not listed to a path with no page.
 * Next draws `notFound()` only in the browser, which leaves a blank page without JavaScript, but renders its 404 for
 * an unknown path on the server.
 */
export function routeUnknownProfiles(service: Service, pages: Pages): Pages {
  return async (request, response) => {
    const [, slug, form = "", query = ""] = PROFILE.exec(request.url ?? "") ?? [];
    // A fault of the database is left for the page to meet and report.
    if (!slug || (await service.isListed(slug).catch(() => true))) return pages(request, response);
    const keptSlug = await service.editing.redirectOf(slug);
    if (keptSlug) {
      const { status, headers } = movedTo(`/companies/${keptSlug}${form}${query}`);
      response.writeHead(status, headers).end();
      return;
    }
    request.url = "/companies";
    await pages(request, response);
  };
}
