import { cookieResponse } from "@/lib/http/cookie-response";
import { endpoint } from "@/lib/http/endpoint";
import { readBody } from "@/lib/http/read-request";
import { refuseCrossSiteWrite } from "@/lib/http/same-site";
import { visitorOf } from "@/lib/http/visitor";
import { signInSchema } from "@/lib/service/accounts/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  refuseCrossSiteWrite(request);
  const asked = await readBody(signInSchema, request);
  return cookieResponse(await runningService().accounts.signIn(asked, visitorOf(request.headers)));
});
