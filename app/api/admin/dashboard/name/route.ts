import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { nameSchema } from "@/lib/service/dashboard/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("PUT", async (request) => {
  await permit(request, "admin");
  await runningService().dashboard.setName((await readBody(nameSchema, request)).name || null);
});
