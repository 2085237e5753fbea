import { endpoint } from "@/lib/http/endpoint";
import { openApiDocument } from "@/lib/http/openapi/document";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", openApiDocument);
