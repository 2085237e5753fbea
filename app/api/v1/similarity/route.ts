import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { similarityRequestSchema } from "@/lib/service/lab/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  runningService().lab.similarity(readQuery(similarityRequestSchema, new URL(request.url).search)),
);
