import { type ErrorCode, isEidError } from "@/lib/errors";

export interface ErrorBody {
  error: { code: ErrorCode | "internal_error"; message: string; fields?: Record<string, string> };
}

/** The API's one error shape. Only an `EidError` is fit to show; any other goes to the log. */
export function errorResponse(error: unknown, headers?: Record<string, string>): Response {
  if (isEidError(error)) {
    const { code, message, fields, status, retryAfter } = error;
    const wait = retryAfter === undefined ? undefined : { "Retry-After": `${retryAfter}` };
    return Response.json({ error: { code, message, fields } } satisfies ErrorBody, {
      status,
      headers: { ...headers, ...wait },
    });
  }
  console.error(error);
  const message = "The directory could not answer. Try again; the server's log has the cause.";
  return Response.json({ error: { code: "internal_error", message } } satisfies ErrorBody, { status: 500, headers });
}
