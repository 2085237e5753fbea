import { endpoints } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody, readQuery } from "@/lib/http/read-request";
import { historyRequestSchema, idSchema, revertRequestSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";
import { parseParameters } from "@/lib/text/parameters";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoints<{ params: Promise<{ id: string }> }>({
  GET: async (request, { params }) => {
    await permit(request, "editor");
    const { after } = readQuery(historyRequestSchema, new URL(request.url).search);
    return runningService().editing.history(parseParameters(idSchema, await params).id, after);
  },
  POST: async (request, { params }) => {
    const account = await permit(request, "editor");
    const { revision } = await readBody(revertRequestSchema, request);
    return runningService().editing.revert(parseParameters(idSchema, await params).id, revision, account);
  },
});
