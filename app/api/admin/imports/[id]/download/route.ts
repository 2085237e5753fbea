import { downloadResponse } from "@/lib/http/download-response";
import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readQuery } from "@/lib/http/read-request";
import { downloadSchema, importIdSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ id: string }> }) => {
    await permit(request, "editor");
    const id = importIdSchema.parse((await params).id);
    const { rows } = readQuery(downloadSchema, new URL(request.url).search);
    return downloadResponse(`import-${id}-${rows}-rows`, "csv", await runningService().imports.download(id, rows));
  },
);
