import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { actionSchema, importIdSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "POST",
  async (request, { params }: { params: Promise<{ id: string }> }) => {
    const { actor } = await permit(request, "editor");
    const action = await readBody(actionSchema, request);
    await runningService().imports.act(importIdSchema.parse((await params).id), action, actor);
    return new Response(null, { status: 204 });
  },
);
