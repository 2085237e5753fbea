import { endpoint } from "@/lib/http/endpoint";
import { sitemapIndex } from "@/lib/http/sitemap";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", (request) =>
  sitemapIndex(runningService(), visitorOf(request.headers).origin),
);
