import { EidError } from "@/lib/errors";
import type { ErrorBody } from "@/lib/http/error-response";

interface Options {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** A `Blob` or `File` is sent as it is, anything else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
}

/** Asks a route, such as `/api/admin/accounts`. A refusal is thrown as an `EidError`, with its `code` and `fields`. */
export async function adminFetch<Answer = void>(path: string, { method, body, signal }: Options = {}): Promise<Answer> {
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(path, { method, signal, ...content }).catch((cause) => {
    throw signal?.aborted ? cause : new Error("The directory did not answer. Check the connection and try again.");
  });
  if (response.ok) return response.status === 204 ? (undefined as Answer) : response.json();
  // A proxy's own error page is no JSON.
  const { error }: Partial<ErrorBody> = await response.json().catch(() => ({}));
  if (!error) throw new Error(`The directory did not answer (status ${response.status}). Try again.`);
  if (error.code === "internal_error") throw new Error(error.message);
  throw new EidError(error.code, error.message, { fields: error.fields });
}
