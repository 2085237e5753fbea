import type { PrismaClient } from "@/lib/db/generated/client";
import { companiesById } from "@/lib/directory/read-companies";
import type { LiveIndex } from "@/lib/search/live-index";
import { mapOf } from "@/lib/search/map";
import { search } from "@/lib/search/search";
import { suggest } from "@/lib/search/suggest/suggest";
import { CONTACTS_PER_DAY } from "@/lib/settings";
import { withoutContacts } from "./contact-details";
import { explainingOutages } from "./outages";
import { profileService } from "./profile-service";
import type { BuyerService } from "./service";

export function directoryService(
  prisma: PrismaClient,
  live: LiveIndex,
  contactsPerDay = CONTACTS_PER_DAY,
): BuyerService {
  return explainingOutages<BuyerService>({
    status: () => ({ companies: live.index.size, samples: !live.state.hasRealListings && live.index.size > 0 }),
    search: (query) =>
      search(live.index, query, (ids) => companiesById(prisma, ids).then((found) => found.map(withoutContacts))),
    ...profileService(prisma, live, contactsPerDay),
    map: (query) => mapOf(live.index, query),
    suggest: (request) => suggest(live.index, request),
    headings: (request) => live.index.engine.headings(request),
    classify: (request) => live.index.engine.classify(request),
  });
}
