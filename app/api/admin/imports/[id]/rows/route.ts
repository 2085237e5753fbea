import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readQuery } from "@/lib/http/read-request";
import { importIdSchema, rowsSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ id: string }> }) => {
    await permit(request, "editor");
    const wanted = readQuery(rowsSchema, new URL(request.url).search);
    return runningService().imports.rows(importIdSchema.parse((await params).id), wanted);
  },
);
