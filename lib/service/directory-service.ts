import type { PrismaClient } from "@/lib/db/generated/client";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import { companiesById } from "@/lib/directory/read-companies";
import type { LiveIndex } from "@/lib/search/live-index";
import { mapOf } from "@/lib/search/map";
import { search } from "@/lib/search/search";
import { suggest } from "@/lib/search/suggest/suggest";
import { CONTACTS_PER_DAY } from "@/lib/settings";
import { withoutContacts } from "./contact-details";
import { profileService } from "./profile-service";
import type { Service } from "./service";

function explained(error: unknown): never {
  throw explainDatabaseError(error) ?? error;
}

export function directoryService(prisma: PrismaClient, live: LiveIndex, contactsPerDay = CONTACTS_PER_DAY): Service {
  return {
    status: () => ({ companies: live.index.size, samples: !live.state.hasRealListings && live.index.size > 0 }),
    search: (query) =>
      search(live.index, query, (ids) => companiesById(prisma, ids).then((found) => found.map(withoutContacts))).catch(
        explained,
      ),
    ...profileService(prisma, live, contactsPerDay, explained),
    map: (query) => mapOf(live.index, query),
    suggest: (request) => suggest(live.index, request),
    headings: (request) => live.index.engine.headings(request),
    classify: (request) => live.index.engine.classify(request),
  };
}
