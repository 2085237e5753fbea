import { EidError } from "@/lib/errors";
import { visitorOf } from "./visitor";

/** A browser says where a request comes from. A program that says nothing holds no one else's cookie. */
function comesFromHere(headers: Headers): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site === "same-origin";
  const origin = headers.get("origin");
  return origin === null || origin === visitorOf(headers).origin;
}

export function refuseCrossSiteWrite({ method, headers }: Request): void {
  if (method === "GET" || method === "HEAD" || comesFromHere(headers)) return;
  throw new EidError(
    "forbidden",
    "This request came from another site. If the directory is behind a proxy, set EID_PUBLIC_URL to its public address.",
  );
}
