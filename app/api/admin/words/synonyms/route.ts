import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { runningService } from "@/lib/service/running";
import { synonymSchema } from "@/lib/service/words/requests";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await permit(request, "editor");
  await runningService().words.decide(await readBody(synonymSchema, request));
  return new Response(null, { status: 204 });
});
