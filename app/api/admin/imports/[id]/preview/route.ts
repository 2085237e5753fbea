import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { importIdSchema, previewSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "POST",
  async (request, { params }: { params: Promise<{ id: string }> }) => {
    await permit(request, "editor");
    const { mapping } = await readBody(previewSchema, request);
    return runningService().imports.preview(importIdSchema.parse((await params).id), mapping);
  },
);
