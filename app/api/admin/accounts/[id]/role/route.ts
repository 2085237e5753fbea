import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { roleSchema, userIdSchema } from "@/lib/service/accounts/requests";
import { runningService } from "@/lib/service/running";
import { parseParameters } from "@/lib/text/parameters";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "PUT",
  async (request, { params }: { params: Promise<{ id: string }> }) => {
    await permit(request, "admin");
    const { id } = parseParameters(userIdSchema, await params);
    await runningService().accounts.setRole(id, (await readBody(roleSchema, request)).role);
  },
);
