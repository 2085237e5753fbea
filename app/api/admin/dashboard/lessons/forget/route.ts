import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { lessonSchema } from "@/lib/service/dashboard/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await permit(request, "editor");
  await runningService().dashboard.forget(await readBody(lessonSchema, request));
  return new Response(null, { status: 204 });
});
