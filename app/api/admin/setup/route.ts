import { cookieResponse } from "@/lib/http/cookie-response";
import { endpoint } from "@/lib/http/endpoint";
import { readBody } from "@/lib/http/read-request";
import { refuseCrossSiteWrite } from "@/lib/http/same-site";
import { visitorOf } from "@/lib/http/visitor";
import { setupSchema } from "@/lib/service/accounts/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  refuseCrossSiteWrite(request);
  const asked = await readBody(setupSchema, request);
  return cookieResponse(await runningService().accounts.redeemLink(asked, visitorOf(request.headers)));
});
