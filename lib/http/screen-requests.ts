import type { IncomingMessage, ServerResponse } from "node:http";
import { EidError } from "@/lib/errors";
import { errorResponse } from "./error-response";

type Listener = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const ROUTED_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

function decodes(address: string): boolean {
  try {
    decodeURIComponent(address);
    return true;
  } catch {
    return false;
  }
}

function refusalOf({ method = "", url = "" }: IncomingMessage): EidError | undefined {
  if (!ROUTED_METHODS.includes(method)) return new EidError("method_not_allowed", `No route takes ${method}.`);
  if (!url.startsWith("/api/") || decodes(url)) return undefined;
  return new EidError("invalid_request", "The address must be percent-encoded UTF-8. Write a % sign as %25.");
}

/** Answers in the API's error shape, for a request that reaches no route. */
export async function refuse(response: ServerResponse, refusal: EidError): Promise<void> {
  const answer = errorResponse(refusal);
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
}

/**
 * Wraps Next's request handler to deal with what no route gets to see. Next answers 500 to TRACE and to a path that
 * it cannot decode, and quietly puts U+FFFD in such a query string.
 */
export function screenRequests(handle: Listener): Listener {
  return async (request, response) => {
    const refusal = refusalOf(request);
    if (refusal) return refuse(response, refusal);
    // Read literally, such a path names no page, and a person gets the page that says so.
    request.url = request.url?.replace(/^[^?]*/, (path) => (decodes(path) ? path : encodeURI(path)));
    await handle(request, response);
  };
}
