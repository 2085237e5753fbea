import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", async (request) => {
  await permit(request, "editor");
  return runningService().dashboard.packs();
});
