import type { RequestListener } from "node:http";
import { brotliCompressSync, gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { serveWebSites, type WebSites } from "@/test/web-site";
import { publicOnly } from "./address-rule";
import { crawl } from "./crawl";
import { SITE_LIMITS } from "./limits";

const answer =
  (status: number, headers = {}, body: string | Buffer = ""): RequestListener =>
  (_, response) =>
    response.writeHead(status, headers).end(body);
const redirect = (location: string) => answer(302, { Location: location });
const links = (...paths: string[]) => paths.map((path) => `<a href="${path}">more</a>`).join("");

describe("crawling a site", () => {
  let sites: WebSites;
  beforeAll(async () => {
    sites = await serveWebSites();
  });
  afterAll(() => sites.close());

  function visit(pages: WebSites["pages"], limits = {}, address = sites.at("a.example")) {
    Object.assign(sites, { pages, requests: [] });
    return crawl(address, sites.rule, { ...SITE_LIMITS, pauseMs: 0, ...limits });
  }

  it("reads the about, contact and product pages of the site, and no others", async () => {
    const { pages } = await visit({
      "a.example/": `${links("/blog/products", "/catalog.pdf", "/about#team", "/about/", "/products", sites.at("b.example/about"))}
        <a href="p7.html">Kontakt</a>`,
      "a.example/about": "",
      "a.example/p7.html": "",
      "a.example/products": links("/products/skids"),
      "a.example/products/skids": "",
    });
    expect(pages.map(({ url, topic }) => `${url.pathname} ${topic}`)).toEqual([
      "/ undefined",
      "/about about",
      "/p7.html contact",
      "/products products",
      "/products/skids products",
    ]);
    expect(sites.requests).toHaveLength(6);
  });

  it("asks for no more pages than the limit, whether or not they are there", async () => {
    const { skipped } = await visit({ "a.example/": links(...Array.from({ length: 50 }, (_, n) => `/products/${n}`)) });
    expect(sites.requests.filter((path) => !path.endsWith("robots.txt"))).toHaveLength(SITE_LIMITS.pages);
    expect(skipped[0]).toMatch(/^\/products\/0 was not read \(a.example:\d+ answered with status 404\)\.$/);
  });

  it("tries http when a bare address has no https", async () => {
    const { pages } = await visit({ "a.example/": "Hello" }, {}, sites.at("a.example").replace("http://", ""));
    expect(pages[0].lines).toEqual(["Hello"]);
  });

  it("leaves alone the pages that robots.txt closes to it", async () => {
    const { skipped } = await visit({
      "a.example/robots.txt": "User-agent: *\nDisallow: /\n\nUser-agent: eidbot\nDisallow: /contact",
      "a.example/": links("/contact"),
    });
    expect(sites.requests).toEqual(["a.example/robots.txt", "a.example/"]);
    expect(skipped).toEqual([expect.stringContaining("robots.txt")]);
  });

  it("obeys the robots.txt of each host that it is redirected to", async () => {
    const pages = {
      "a.example/": redirect(sites.at("b.example")),
      "b.example/robots.txt": "User-agent: *\nDisallow: /",
    };
    await expect(visit(pages)).rejects.toThrow("robots.txt of b.example");
    expect(sites.requests).not.toContain("b.example/");
  });

  it("reads nothing while robots.txt fails, and no second page sooner than it asks", async () => {
    await expect(visit({ "a.example/robots.txt": answer(503), "a.example/": "" })).rejects.toThrow("status 503");
    expect(sites.requests).toEqual(["a.example/robots.txt"]);
    await visit({ "a.example/robots.txt": "User-agent: *\nCrawl-delay: 3600", "a.example/": links("/about") });
    expect(sites.requests).toEqual(["a.example/robots.txt", "a.example/"]);
  });

  it.each(["/", "/robots.txt"])(
    "puts a redirect of %s to the rule, and sends nothing that it refuses",
    async (path) => {
      await expect(visit({ [`a.example${path}`]: redirect(sites.at("127.0.0.1")) })).rejects.toThrow("test's rule");
      expect(sites.requests.filter((request) => !request.startsWith("a.example"))).toEqual([]);
    },
  );

  it("does not reach this machine under the product's rule", async () => {
    sites.requests = [];
    const rule = publicOnly(async () => ["127.0.0.1"]);
    await expect(crawl(sites.at("127.0.0.1"), rule, SITE_LIMITS)).rejects.toThrow("loopback");
    expect(sites.requests).toEqual([]);
  });

  it("refuses what is no web address, given or redirected to", async () => {
    for (const address of ["two words", "javascript:void(0)", "ftp://a.example/", sites.at("me:secret@a.example")]) {
      await expect(visit({ "a.example/": "" }, {}, address)).rejects.toMatchObject({ code: "address_refused" });
      expect(sites.requests).toEqual([]);
    }
    await expect(visit({ "a.example/": redirect("data:text/html,x") })).rejects.toThrow("Only http and https");
  });

  it("gives up on a loop of redirects, and on what is no page", async () => {
    await expect(visit({ "a.example/": redirect("/") })).rejects.toThrow("redirects more than 5 times");
    await expect(visit({ "a.example/": answer(200, { "Content-Type": "application/pdf" }) })).rejects.toThrow(
      "not a web page",
    );
  });

  it.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
  ])("stops unpacking %s at the limit", async (encoding, pack) => {
    const body = pack("x".repeat(1_000_000));
    const { pages } = await visit(
      { "a.example/": answer(200, { "Content-Encoding": encoding }, body) },
      { pageBytes: 1500 },
    );
    expect(pages[0].$.root().text()).toHaveLength(1500);
  });

  it("stops reading an endless page at the limit", async () => {
    const endless: RequestListener = (_, response) => {
      const write = (error?: Error | null) => error || response.write("x".repeat(1000), write);
      write();
    };
    const { pages } = await visit({ "a.example/": endless }, { pageBytes: 1500 });
    expect(pages[0].$.root().text()).toHaveLength(1500);
  });

  it.each<[string, RequestListener]>([
    ["never answers", () => {}],
    ["never finishes", (_, response) => response.write("<p>")],
  ])("gives up on a site that %s", async (_, page) => {
    await expect(visit({ "a.example/": page }, { siteMs: 300 })).rejects.toThrow("did not answer in time");
  });

  it.each([
    ["in its header", "text/html; charset=windows-1254", iconv.encode("<p>Şirket", "windows-1254")],
    ["in its markup", "text/html", iconv.encode('<meta charset="iso-8859-2"><p>Şirket', "iso-8859-2")],
    ["nowhere", "text/html", Buffer.from("<p>Şirket")],
    ["rightly but for one byte", "text/html; charset=utf-8", Buffer.from([...Buffer.from("<p>Şirket<p>"), 0xa9])],
  ])("reads a page whose encoding is named %s", async (_, type, body) => {
    const { pages } = await visit({ "a.example/": answer(200, { "Content-Type": type }, body) });
    expect(pages[0].lines[0]).toBe("Şirket");
  });

  it("reads Windows-1252, and markup that is nested without end", async () => {
    const body = Buffer.from(`<p>Métallurgie Côté</p>${"<div>".repeat(200_000)}`, "latin1");
    const { pages } = await visit({ "a.example/": answer(200, {}, body) });
    expect(pages[0].lines).toEqual(["Métallurgie Côté"]);
  });
});
