import { EidError } from "@/lib/errors";
import { endpoint } from "@/lib/http/endpoint";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ slug: string }> }) => {
    const company = await runningService().company((await params).slug, visitorOf(request.headers).client);
    if (!company) throw new EidError("not_found", "No company has this slug. Search results give each company's slug.");
    return company;
  },
);
