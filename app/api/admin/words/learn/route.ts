import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await permit(request, "editor");
  await runningService().words.learnNow();
  return new Response(null, { status: 204 });
});
