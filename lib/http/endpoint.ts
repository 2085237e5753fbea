import { EidError } from "@/lib/errors";
import { errorResponse } from "./error-response";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";
type Handler<Context> = (request: Request, context: Context) => Promise<Response>;

/**
 * Handlers that send what `answer` returns: a `Response` as it is, anything else as JSON.
 * There is one for every method, because Next refuses a method that a route does not export with an empty body
 * instead of the API's error shape.
 */
export function endpoint<Context>(
  method: Method | "any",
  answer: (request: Request, context: Context) => unknown,
): Record<Method, Handler<Context>> {
  const allowed: string[] = method === "GET" ? ["GET", "HEAD"] : [method];
  const handle: Handler<Context> = async (request, context) => {
    if (method !== "any" && !allowed.includes(request.method)) {
      const refusal = new EidError("method_not_allowed", `This route takes ${method}, not ${request.method}.`);
      return errorResponse(refusal, { Allow: allowed.join(", ") });
    }
    try {
      const answered = await answer(request, context);
      return answered instanceof Response ? answered : Response.json(answered);
    } catch (error) {
      return errorResponse(error);
    }
  };
  return { GET: handle, POST: handle, PUT: handle, PATCH: handle, DELETE: handle, OPTIONS: handle };
}
