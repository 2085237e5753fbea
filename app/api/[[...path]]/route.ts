import { EidError } from "@/lib/errors";
import { endpoint } from "@/lib/http/endpoint";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("any", () => {
  throw new EidError(
    "not_found",
    "No such route. Under /api/v1 are health, search, headings, classify and companies/{slug}.",
  );
});
