import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { runningService } from "@/lib/service/running";
import { siteImportSchema } from "@/lib/service/sites/requests";
import { parseParameters } from "@/lib/text/parameters";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ id: string }> }) => {
    await permit(request, "editor");
    return runningService().sites.read(parseParameters(siteImportSchema, await params).id);
  },
);
