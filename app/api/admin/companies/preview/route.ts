import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { LISTING_KILOBYTES, staffPreviewRequestSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await permit(request, "editor");
  return runningService().editing.previewForStaff(
    await readBody(staffPreviewRequestSchema, request, LISTING_KILOBYTES),
  );
});
