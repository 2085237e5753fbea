import { endpoints } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { lessonSchema } from "@/lib/service/dashboard/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoints({
  POST: async (request) => {
    await permit(request, "editor");
    await runningService().dashboard.teach(await readBody(lessonSchema, request));
  },
  DELETE: async (request) => {
    await permit(request, "editor");
    await runningService().dashboard.forget(await readBody(lessonSchema, request));
  },
});
