import { endpoint } from "@/lib/http/endpoint";
import { EXPORT_TYPES } from "@/lib/http/export-response";
import { readQuery } from "@/lib/http/read-request";
import { nodeRequestSchema } from "@/lib/service/navigator/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", async (request) => {
  const asked = readQuery(nodeRequestSchema, new URL(request.url).search);
  const { name, bytes } = await runningService().navigator.spreadsheet(asked);
  return new Response(bytes, {
    headers: { "Content-Type": EXPORT_TYPES.csv, "Content-Disposition": `attachment; filename="${name}"` },
  });
});
