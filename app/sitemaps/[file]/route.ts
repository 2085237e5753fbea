import { endpoint } from "@/lib/http/endpoint";
import { sitemapFile } from "@/lib/http/sitemap";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ file: string }> }) =>
    sitemapFile(
      runningService(),
      visitorOf(request.headers).origin,
      (await params).file,
      runningService().navigator.codes(),
    ),
);
