import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { EidError } from "@/lib/errors";
import type { AddressRule } from "@/lib/ingest/site/address-rule";

export interface WebSites {
  /** The origin of a host on this server. */
  at(host: string): string;
  /** Leads the hosts that have pages here to this server, and refuses all else. It asks no resolver. */
  rule: AddressRule;
  /** Host and path of each request so far. */
  requests: string[];
  /** By host and path, such as `acme.example/about`. A text is served as HTML. */
  pages: Record<string, string | RequestListener>;
  close(): Promise<void>;
}

/** Made-up web sites on one loopback port. */
export async function serveWebSites(pages: WebSites["pages"] = {}): Promise<WebSites> {
  const server = createServer((request, response) => {
    const key = `${request.headers.host?.replace(/:\d+$/, "")}${request.url}`;
    sites.requests.push(key);
    const page = sites.pages[key];
    if (typeof page === "function") return page(request, response);
    response.writeHead(page === undefined ? 404 : 200, { "Content-Type": "text/html" }).end(page);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const sites: WebSites = {
    at: (host) => `http://${host}:${port}`,
    async rule(url) {
      const isHere =
        url.port === `${port}` && Object.keys(sites.pages).some((key) => key.startsWith(`${url.hostname}/`));
      if (!isHere) throw new EidError("address_refused", `${url.hostname} is refused by the test's rule.`);
      return ["127.0.0.1"];
    },
    requests: [],
    pages,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return sites;
}

export function jsonLd(data: object): string {
  return `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", ...data }).replaceAll("</", "<\\/")}</script>`;
}
