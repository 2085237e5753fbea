import { EidError } from "@/lib/errors";
import { errorResponse } from "./error-response";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";
type Handler<Context> = (request: Request, context: Context) => Promise<Response>;
type Answer<Context> = (request: Request, context: Context) => unknown;

/**
 * Handlers that send what each method's answer returns: a `Response` as it is, nothing as 204, anything else as JSON.
 * There is one for every method, because Next refuses a method that a route does not export with an empty body
 * instead of the API's error shape.
 */
export function endpoints<Context>(
  answers: Partial<Record<Method | "any", Answer<Context>>>,
): Record<Method, Handler<Context>> {
  const methods = Object.keys(answers);
  const allowed = methods.flatMap((method) => (method === "GET" ? ["GET", "HEAD"] : method));
  const handle: Handler<Context> = async (request, context) => {
    const answer = answers.any ?? answers[request.method === "HEAD" ? "GET" : (request.method as Method)];
    if (!answer) {
      const cause = `This route takes ${methods.join(" or ")}, not ${request.method}.`;
      return errorResponse(new EidError("method_not_allowed", cause), { Allow: allowed.join(", ") });
    }
    try {
      const answered = await answer(request, context);
      if (answered === undefined) return new Response(null, { status: 204 });
      return answered instanceof Response ? answered : Response.json(answered);
    } catch (error) {
      return errorResponse(error);
    }
  };
  return { GET: handle, POST: handle, PUT: handle, PATCH: handle, DELETE: handle, OPTIONS: handle };
}

/** A route that takes one method. */
export function endpoint<Context>(method: Method | "any", answer: Answer<Context>): Record<Method, Handler<Context>> {
  return endpoints({ [method]: answer });
}
