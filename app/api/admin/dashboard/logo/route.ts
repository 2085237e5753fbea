import { endpoints } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBytes } from "@/lib/http/read-request";
import { LOGO_KILOBYTES } from "@/lib/service/caps";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoints({
  PUT: async (request) => {
    await permit(request, "admin");
    await runningService().dashboard.setLogo(await readBytes(request, LOGO_KILOBYTES));
  },
  DELETE: async (request) => {
    await permit(request, "admin");
    await runningService().dashboard.setLogo(null);
  },
});
