import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { VISITOR_HEADERS } from "@/lib/http/visitor";

const EVERY_RESPONSE = new Map([
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Permissions-Policy", "camera=(), geolocation=(), microphone=()"],
  ["Referrer-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
  ["X-Frame-Options", "DENY"],
]);

const DATA_POLICY = "default-src 'none'; frame-ancestors 'none'";

function pagePolicy(dev: boolean): string {
  const nonce = `'nonce-${randomUUID()}'`;
  return [
    "default-src 'self'",
    `script-src ${nonce} 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : nonce}`,
    // React renders a bar's width as an attribute, which can take no nonce.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** For a request whose visitor is marked. `dev` allows what Next's reloading needs. */
export function setSecurityHeaders(
  { url = "", headers }: IncomingMessage,
  response: ServerResponse,
  dev: boolean,
): void {
  const policy = url.startsWith("/api/") ? DATA_POLICY : pagePolicy(dev);
  // Next takes the nonce for its scripts from the request.
  headers["content-security-policy"] = policy;
  response.setHeaders(EVERY_RESPONSE).setHeader("Content-Security-Policy", policy);
  if (`${headers[VISITOR_HEADERS.origin]}`.startsWith("https:")) {
    response.setHeader("Strict-Transport-Security", "max-age=31536000");
  }
  if (url.startsWith("/api/admin/") || headers.authorization) response.setHeader("Cache-Control", "no-store");
}
