import { endpoints } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { idSchema, LISTING_KILOBYTES, listingChangeSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";
import { parseParameters } from "@/lib/text/parameters";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoints<{ params: Promise<{ id: string }> }>({
  GET: async (request, { params }) => {
    const account = await permit(request, "company");
    return runningService().editing.read(parseParameters(idSchema, await params).id, account);
  },
  PUT: async (request, { params }) => {
    const account = await permit(request, "company");
    const { id } = parseParameters(idSchema, await params);
    return runningService().editing.replace(
      id,
      await readBody(listingChangeSchema, request, LISTING_KILOBYTES),
      account,
    );
  },
  DELETE: async (request, { params }) => {
    const account = await permit(request, "editor");
    return runningService().editing.remove(parseParameters(idSchema, await params).id, account);
  },
});
