import { endpoints } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoints({
  GET: async (request) => {
    await permit(request, "editor");
    return runningService().dashboard.packs();
  },
  POST: async (request) => {
    await permit(request, "admin");
    await runningService().dashboard.installPacks();
  },
  DELETE: async (request) => {
    await permit(request, "admin");
    await runningService().dashboard.cancelInstall();
  },
});
