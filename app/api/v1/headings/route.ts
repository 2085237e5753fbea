import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { headingRequestSchema } from "@/lib/matching/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  runningService().headings(readQuery(headingRequestSchema, new URL(request.url).search)),
);
