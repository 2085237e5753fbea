import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { VISITOR_HEADERS } from "@/lib/http/visitor";
import type { Settings } from "@/lib/settings";

/** One subscriber holds a whole IPv6 /64, and so counts as one client. */
function clientAt(address: string | undefined): string {
  // Some proxies add the visitor's port, which changes with each connection.
  const bare = address?.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2") ?? "";
  if (!ipaddr.isValid(bare)) return "unknown";
  const parsed = ipaddr.process(bare);
  return parsed instanceof ipaddr.IPv6 ? `${ipaddr.IPv6.networkAddressFromCIDR(`${bare}/64`)}/64` : `${parsed}`;
}

/** Writes on each request who is asking. `ownUrl` stands in for a Host header that is missing or malformed. */
export function visitorMarker(
  { trustedProxies, publicUrl }: Pick<Settings, "trustedProxies" | "publicUrl">,
  ownUrl: string,
): (request: IncomingMessage) => void {
  const isTrusted = proxyAddress.compile(trustedProxies);
  return (request) => {
    const { host = "" } = request.headers;
    const isHost = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(host);
    const isSecure =
      request.headers["x-forwarded-proto"] === "https" && isTrusted(request.socket.remoteAddress ?? "", 0);
    request.headers[VISITOR_HEADERS.client] = clientAt(proxyAddress(request, isTrusted));
    request.headers[VISITOR_HEADERS.path] = request.url?.split("?", 1)[0];
    request.headers[VISITOR_HEADERS.origin] =
      publicUrl ?? (isHost ? `${isSecure ? "https" : "http"}://${host}` : ownUrl);
  };
}
