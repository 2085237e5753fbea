import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { runningService } from "@/lib/service/running";
import { neighboursRequestSchema } from "@/lib/service/words/requests";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  runningService().words.neighbours(readQuery(neighboursRequestSchema, new URL(request.url).search)),
);
