import { endpoint } from "@/lib/http/endpoint";
import { readBody } from "@/lib/http/read-request";
import { refuseCrossSiteWrite } from "@/lib/http/same-site";
import { visitorOf } from "@/lib/http/visitor";
import { choiceSchema } from "@/lib/service/associations/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) => {
  // Another site could otherwise make a crowd of its own visitors.
  refuseCrossSiteWrite(request);
  const choice = await readBody(choiceSchema, request);
  await runningService().associations.recordChoice(choice, visitorOf(request.headers).client);
  return { recorded: true };
});
