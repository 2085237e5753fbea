import { EidError } from "@/lib/errors";
import { endpoint } from "@/lib/http/endpoint";
import { movedTo } from "@/lib/http/moved";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ slug: string }> }) => {
    const { slug } = await params;
    const company = await runningService().company(slug, visitorOf(request.headers).client);
    if (company) return company;
    const keptSlug = await runningService().editing.redirectOf(slug);
    if (keptSlug) return new Response(null, movedTo(`/api/v1/companies/${keptSlug}`));
    throw new EidError("not_found", "No company has this slug. Search results give each company's slug.");
  },
);
