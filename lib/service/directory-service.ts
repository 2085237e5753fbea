import type { PrismaClient } from "@/lib/db/generated/client";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import { companiesById, companyBySlug } from "@/lib/directory/read-companies";
import type { LiveIndex } from "@/lib/search/live-index";
import { search } from "@/lib/search/search";
import { suggest } from "@/lib/search/suggest/suggest";
import { viewOf } from "./company-view";
import type { Service } from "./service";

function explained(error: unknown): never {
  throw explainDatabaseError(error) ?? error;
}

export function directoryService(prisma: PrismaClient, live: LiveIndex): Service {
  return {
    status: () => ({ companies: live.index.size, samples: !live.state.hasRealListings && live.index.size > 0 }),
    search: (query) => search(live.index, query, (ids) => companiesById(prisma, ids)).catch(explained),
    async company(slug): ReturnType<Service["company"]> {
      const company = await companyBySlug(prisma, slug).catch(explained);
      return company && viewOf(live.index.engine.parts.catalog, company);
    },
    suggest: (request) => suggest(live.index, request),
    headings: (request) => live.index.engine.headings(request),
    classify: (request) => live.index.engine.classify(request),
  };
}
