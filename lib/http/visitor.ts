/** Who is asking, as the server found before the request reached a page or a route. */
export interface Visitor {
  /** What limits are counted against. */
  client: string;
  /** Begins absolute addresses: `https://suppliers.example`. */
  origin: string;
}

/** The server sets these on every request, over any that the visitor sent. */
export const VISITOR_HEADERS = { client: "x-eid-client", origin: "x-eid-origin", path: "x-eid-path" } as const;

export function visitorOf(headers: Pick<Headers, "get">): Visitor {
  return { client: headers.get(VISITOR_HEADERS.client) ?? "", origin: headers.get(VISITOR_HEADERS.origin) ?? "" };
}
