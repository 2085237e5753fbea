import { endpoint } from "@/lib/http/endpoint";
import { robots } from "@/lib/http/sitemap";
import { visitorOf } from "@/lib/http/visitor";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  robots(visitorOf(request.headers).origin),
);
