import { endpoint } from "@/lib/http/endpoint";
import { exportResponse } from "@/lib/http/export-response";
import { readQuery } from "@/lib/http/read-request";
import { visitorOf } from "@/lib/http/visitor";
import { exportRequestSchema } from "@/lib/service/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", async (request) => {
  const asked = readQuery(exportRequestSchema, new URL(request.url).search);
  return exportResponse(asked.format, await runningService().export(asked, visitorOf(request.headers)));
});
