import type { IncomingMessage } from "node:http";

/** Node has one limit for all requests. This one lets a file of 1 GB arrive at 1 Mbit/s. */
export const UPLOAD_MS = 3 * 3_600_000;
const OTHER_BODY_MS = 5 * 60_000;

/** Cuts off a body that trickles in. Only an upload gets longer, and only for as long as it has not been refused. */
export function limitSending(request: IncomingMessage, isAnswered: () => boolean): void {
  if (request.method === "GET" && !request.headers["content-length"] && !request.headers["transfer-encoding"]) return;
  const isUpload = request.url?.startsWith("/api/admin/imports?");
  const timer = setTimeout(() => {
    if (!request.complete && (!isUpload || isAnswered())) request.destroy();
  }, OTHER_BODY_MS).unref();
  request.once("close", () => clearTimeout(timer));
}
