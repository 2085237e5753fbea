import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readQuery } from "@/lib/http/read-request";
import { uploadSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  const { actor } = await permit(request, "editor");
  const { name } = readQuery(uploadSchema, new URL(request.url).search);
  const size = Number(request.headers.get("content-length"));
  return runningService().imports.upload({ name, size, body: request.body ?? new Blob().stream() }, actor);
});
