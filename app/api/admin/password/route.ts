import { cookieResponse } from "@/lib/http/cookie-response";
import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { visitorOf } from "@/lib/http/visitor";
import { passwordChangeSchema } from "@/lib/service/accounts/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  const account = await permit(request, "company");
  const change = await readBody(passwordChangeSchema, request);
  return cookieResponse(await runningService().accounts.changePassword(account, change, visitorOf(request.headers)));
});
