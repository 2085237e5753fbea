import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { runningService } from "@/lib/service/running";
import { siteListSchema } from "@/lib/service/sites/requests";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  const { actor } = await permit(request, "editor");
  const { addresses } = await readBody(siteListSchema, request);
  return { id: await runningService().sites.start(addresses, actor) };
});
