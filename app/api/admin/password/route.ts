import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { passwordChangeSchema } from "@/lib/service/accounts/requests";
import { cookieResponse } from "@/lib/http/cookie-response";
import { visitorOf } from "@/lib/http/visitor";
import { readBody } from "@/lib/http/read-request";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  const account = await permit(request, "company");
  const change = await readBody(passwordChangeSchema, request);
  return cookieResponse(await runningService().accounts.changePassword(account, change, visitorOf(request.headers)));
});
