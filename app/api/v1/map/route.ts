import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { searchQuerySchema } from "@/lib/search/query";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  runningService().map(readQuery(searchQuerySchema, new URL(request.url).search)),
);
