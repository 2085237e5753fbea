import { downloadResponse } from "@/lib/http/download-response";
import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readQuery } from "@/lib/http/read-request";
import { exportSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", async (request) => {
  await permit(request, "admin");
  const { format } = readQuery(exportSchema, new URL(request.url).search);
  return downloadResponse("companies", format, await runningService().imports.export(format));
});
