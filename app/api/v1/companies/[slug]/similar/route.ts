import { endpoint } from "@/lib/http/endpoint";
import { readQuery } from "@/lib/http/read-request";
import { similarRequestSchema } from "@/lib/service/associations/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint(
  "GET",
  async (request, { params }: { params: Promise<{ slug: string }> }) => {
    const { limit } = readQuery(similarRequestSchema, new URL(request.url).search);
    return { results: await runningService().associations.similar((await params).slug, limit) };
  },
);
