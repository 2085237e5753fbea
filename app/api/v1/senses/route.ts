import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { sensesRequestSchema } from "@/lib/service/lab/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  runningService().lab.senses(readQuery(sensesRequestSchema, new URL(request.url).search)),
);
