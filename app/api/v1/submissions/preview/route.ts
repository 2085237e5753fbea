import { endpoint } from "@/lib/http/endpoint";
import { readBody } from "@/lib/http/read-request";
import { previewRequestSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) =>
  runningService().editing.preview(await readBody(previewRequestSchema, request)),
);
