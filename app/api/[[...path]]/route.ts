import { EidError } from "@/lib/errors";
import { endpoint } from "@/lib/http/endpoint";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("any", () => {
  throw new EidError("not_found", "No such route. The page /api-reference lists them all.");
});
