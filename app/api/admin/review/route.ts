import { endpoints } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody, readQuery } from "@/lib/http/read-request";
import { decisionsRequestSchema, queueRequestSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoints({
  GET: async (request) => {
    await permit(request, "editor");
    return runningService().editing.queue(readQuery(queueRequestSchema, new URL(request.url).search));
  },
  POST: async (request) => {
    const account = await permit(request, "editor");
    const { decisions } = await readBody(decisionsRequestSchema, request);
    return runningService().editing.decide(decisions, account);
  },
});
