import { endpoint } from "@/lib/http/endpoint";
import { readBody } from "@/lib/http/read-request";
import { visitorOf } from "@/lib/http/visitor";
import { submissionSchema } from "@/lib/service/editing/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  await runningService().editing.submit(await readBody(submissionSchema, request), visitorOf(request.headers).client);
  return { status: "pending" };
});
