import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody, readQuery } from "@/lib/http/read-request";
import { decisionSchema, linksRequestSchema } from "@/lib/service/associations/requests";
import { runningService } from "@/lib/service/running";

export const { GET } = endpoint("GET", async (request) => {
  await permit(request, "editor");
  return runningService().associations.links(readQuery(linksRequestSchema, new URL(request.url).search));
});

export const { POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await permit(request, "editor");
  await runningService().associations.decide(await readBody(decisionSchema, request));
  return new Response(null, { status: 204 });
});
