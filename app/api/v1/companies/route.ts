import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { visitorOf } from "@/lib/http/visitor";
import { companiesRequestSchema, slugsIn } from "@/lib/service/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) => {
  const { slugs } = readQuery(companiesRequestSchema, new URL(request.url).search);
  return runningService().companies(slugsIn(slugs), visitorOf(request.headers).client);
});
