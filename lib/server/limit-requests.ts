import { requestLimit } from "@/lib/auth/request-limit";
import type { PrismaClient } from "@/lib/db/generated/client";
import { refuse } from "@/lib/http/screen-requests";
import { VISITOR_HEADERS } from "@/lib/http/visitor";
import type { Pages } from "./pages";

/** The operator's own programs, or all the visitors of a proxy that EID was not told of. `::1` lies in `::/64`. */
function isThisMachine(client: string): boolean {
  return client.startsWith("127.") || client === "::/64";
}

export function limitRequests(prisma: PrismaClient, perMinute: number, pages: Pages): Pages {
  const count = requestLimit(prisma, perMinute);
  return (request, response) => {
    const client = `${request.headers[VISITOR_HEADERS.client]}`;
    const isFree = isThisMachine(client) || request.url?.startsWith("/_next/static/");
    const refusal = isFree ? undefined : count(client);
    return refusal ? refuse(response, refusal) : pages(request, response);
  };
}
