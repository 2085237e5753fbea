import { EidError, isEidError } from "@/lib/errors";
import type { AddressRule } from "./address-rule";
import type { SiteLimits } from "./limits";
import { hostOf, type Link, pageKey, type Topic, topicalLinks, topicOf } from "./links";
import type { Page } from "./page";
import { SiteFetcher } from "./site-fetcher";

export interface SitePage extends Page {
  topic: Topic | undefined;
}

export interface Crawl {
  /** The page of the given address first. */
  pages: [SitePage, ...SitePage[]];
  /** Why linked pages were not read. */
  skipped: string[];
}

/** One of each before a second of any. */
const ORDER: Topic[] = ["about", "contact", "products", "products", "contact", "about"];

/** An address without a scheme is tried with https and then with http, which is all that many small firms have. */
function urlsOf(address: string): URL[] {
  const hasScheme = /^[a-z][a-z+-]*:(?!\d+(\/|$))/i.test(address);
  const texts = hasScheme
    ? [address]
    : ["https:", "http:"].map((scheme) => `${scheme}//${address.replace(/^\/\//, "")}`);
  if (/\s/.test(address) || !texts.every((text) => URL.canParse(text))) {
    throw new EidError("address_refused", "This is not a web address. Give one such as https://www.example.com.");
  }
  return texts.map((text) => new URL(text));
}

async function firstPage(fetcher: SiteFetcher, address: string): Promise<Page> {
  const [url, fallback] = urlsOf(address) as [URL, URL?];
  return fetcher.page(url).catch((error) => {
    // Only a failure to connect has a cause; whatever the site itself has said stands.
    if (fallback && isEidError(error) && error.cause) return fetcher.page(fallback);
    throw error;
  });
}

/** Reads the page at an address, then the about, contact and product pages that the site links to. */
export async function crawl(address: string, rule: AddressRule, limits: SiteLimits): Promise<Crawl> {
  const fetcher = new SiteFetcher(rule, limits);
  const first = await firstPage(fetcher, address);
  const pages: Crawl["pages"] = [{ ...first, topic: topicOf(first.url.pathname) }];
  const skipped: string[] = [];
  const seen = new Set([pageKey(first.url)]);
  let links: Link[] = topicalLinks(first);
  const wanted = [...ORDER];

  for (let tried = 1; tried < limits.pages; tried++) {
    links = links.filter(({ url }) => !seen.has(pageKey(url)));
    const offered = new Set(links.map(({ topic }) => topic));
    const at = wanted.findIndex((topic) => offered.has(topic));
    const [topic] = at < 0 ? ["products"] : wanted.splice(at, 1);
    const link = links.find((each) => each.topic === topic);
    if (!link) break;
    seen.add(pageKey(link.url));
    try {
      const page = await fetcher.page(link.url);
      // A link may redirect to a page that has been read, or to another company's site.
      const isKnown = pages.some(({ url }) => pageKey(url) === pageKey(page.url));
      if (isKnown || hostOf(page.url) !== hostOf(first.url)) continue;
      pages.push({ ...page, topic: link.topic });
      links = links.concat(topicalLinks(page));
    } catch (error) {
      if (!isEidError(error)) throw error;
      skipped.push(`${link.url.pathname.slice(0, 80)} was not read (${error.message.replace(/\.( .*)?$/, "")}).`);
    }
  }
  return { pages, skipped };
}
