import { endpoint } from "@/lib/http/endpoint";
import { readBody } from "@/lib/http/read-request";
import { classifyRequestSchema } from "@/lib/matching/requests";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("POST", async (request) =>
  runningService().classify(await readBody(classifyRequestSchema, request)),
);
