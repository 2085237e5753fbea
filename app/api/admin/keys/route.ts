import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { newKeySchema } from "@/lib/service/accounts/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await permit(request, "admin");
  return { key: await runningService().accounts.createKey(await readBody(newKeySchema, request)) };
});
