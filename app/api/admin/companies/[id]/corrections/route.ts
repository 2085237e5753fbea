import { endpoints } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { idSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";
import { parseParameters } from "@/lib/text/parameters";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoints<{ params: Promise<{ id: string }> }>({
  DELETE: async (request, { params }) => {
    const account = await permit(request, "editor");
    return runningService().editing.release(parseParameters(idSchema, await params).id, account);
  },
});
