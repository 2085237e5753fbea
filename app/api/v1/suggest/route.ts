import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { suggestRequestSchema } from "@/lib/search/query";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  runningService().suggest(readQuery(suggestRequestSchema, new URL(request.url).search)),
);
