import type { IncomingMessage, ServerResponse } from "node:http";
import { log, withoutSecrets } from "@/lib/log";

/** Logs a request when it ends: a failure as an error, a write as information, a read for debugging alone. */
export function logRequest({ method, url = "" }: IncomingMessage, response: ServerResponse): void {
  const started = performance.now();
  response.once("close", () => {
    const status = response.statusCode;
    const isWrite = method !== "GET" && method !== "HEAD";
    const level = status >= 500 ? "error" : isWrite ? "info" : "debug";
    if (!log.isLevelEnabled(level)) return;
    // A query string may hold a one-time link, or what a buyer is looking for.
    const path = withoutSecrets(url.slice(0, 200).replace(/\?.*/s, ""));
    log[level]({ method, path, status, ms: Math.round(performance.now() - started) }, "request");
  });
}
