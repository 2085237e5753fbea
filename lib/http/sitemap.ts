import { EidError } from "@/lib/errors";
import type { BuyerService } from "@/lib/service/service";

type Source = Pick<BuyerService, "sitemapSize" | "sitemapEntries">;

/** The limit of sitemaps.org for one file. */
const ADDRESSES_PER_FILE = 50_000;
const PAGES = ["/", "/industries", "/classify", "/api-reference"];
/** Searches and shortlists are endless, and lead to nothing that the sitemap lacks. */
const UNCRAWLED = ["/api/", "/?", "/classify?", "/industries*?", "/shortlist"];

function xml(root: string, items: string[]): Response {
  const open = `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`;
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', open, ...items, `</${root}>\n`];
  return new Response(lines.join("\n"), { headers: { "Content-Type": "application/xml; charset=utf-8" } });
}

// Neither an origin nor a slug can hold a character that XML would need escaped.

export async function sitemapIndex(source: Source, origin: string): Promise<Response> {
  const length = Math.ceil((await source.sitemapSize()) / ADDRESSES_PER_FILE);
  const files = ["pages", ...Array.from({ length }, (_, index) => `companies-${index + 1}`)];
  return xml(
    "sitemapindex",
    files.map((file) => `<sitemap><loc>${origin}/sitemaps/${file}.xml</loc></sitemap>`),
  );
}

/** `industries` holds the SIC codes, each of which has a page. */
export async function sitemapFile(
  source: Source,
  origin: string,
  file: string,
  industries: string[] = [],
): Promise<Response> {
  if (file === "pages.xml")
    return xml(
      "urlset",
      [...PAGES, ...industries.map((code) => `/industries/${code}`)].map(
        (path) => `<url><loc>${origin}${path}</loc></url>`,
      ),
    );
  const number = Number(/^companies-([1-9]\d{0,3})\.xml$/.exec(file)?.[1]);
  const afterId = (number - 1) * ADDRESSES_PER_FILE;
  if (!number || afterId >= (await source.sitemapSize())) {
    throw new EidError("not_found", "No such sitemap. /sitemap.xml lists them all.");
  }
  const entries = await source.sitemapEntries(afterId, ADDRESSES_PER_FILE);
  return xml(
    "urlset",
    entries.map(
      ({ slug, updatedAt }) =>
        `<url><loc>${origin}/companies/${slug}</loc><lastmod>${updatedAt.toISOString()}</lastmod></url>`,
    ),
  );
}

export function robots(origin: string): Response {
  const lines = [
    "User-agent: *",
    ...UNCRAWLED.map((path) => `Disallow: ${path}`),
    "",
    `Sitemap: ${origin}/sitemap.xml\n`,
  ];
  return new Response(lines.join("\n"), { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}
