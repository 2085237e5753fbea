import { cookieResponse } from "@/lib/http/cookie-response";
import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await permit(request, "company");
  const { headers } = request;
  return cookieResponse(await runningService().accounts.signOut(headers.get("cookie") ?? "", visitorOf(headers)));
});
