import { endpoint } from "@/lib/http/endpoint";
import { permit } from "@/lib/http/permit";
import { readBody } from "@/lib/http/read-request";
import { LISTING_KILOBYTES, newListingSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  const account = await permit(request, "editor");
  const listing = await runningService().editing.create(
    await readBody(newListingSchema, request, LISTING_KILOBYTES),
    account,
  );
  return Response.json(listing, { status: 201, headers: { Location: `/api/v1/listings/${listing.id}` } });
});
