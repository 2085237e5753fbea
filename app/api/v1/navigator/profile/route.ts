import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { nodeRequestSchema } from "@/lib/service/navigator/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  runningService().navigator.profile(readQuery(nodeRequestSchema, new URL(request.url).search)),
);
