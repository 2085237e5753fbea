import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { importIdSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ id: string }> }) => {
    await permit(request, "editor");
    return runningService().imports.read(importIdSchema.parse((await params).id));
  },
);
