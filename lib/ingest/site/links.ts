import { foldPhrase } from "@/lib/text/tokens";
import { LONGEST_ADDRESS } from "./limits";
import { type Page, textOf } from "./page";

export type Topic = "about" | "contact" | "products";

export interface Link {
  url: URL;
  topic: Topic;
}

/** Tried in this order, on a link's words and then on its path, both folded to plain letters. */
const TOPICS: [Topic, RegExp][] = [
  ["contact", /\b(contact(s|us|o|ez)?|kontakt|contatti|impressum|imprint|locations?|find us|get in touch)\b/],
  [
    "products",
    /\b(products?|produkte|produits|productos|prodotti|catalog(ue)?|services|capabilities|solutions|what we (do|make)|leistungen)\b/,
  ],
  [
    "about",
    /\b(about(us)?|company|who we are|our story|history|profile|ue?ber uns|unternehmen|a propos|quienes somos|chi siamo|empresa)\b/,
  ],
];

const ELSEWHERE = /\b(blog|news|careers?|jobs|privacy|terms|cookies?|login|account|cart|checkout|search)\b/;
const NOT_A_PAGE = /\.(?!(s?html?|php\d?|aspx?|jsp|cfm)$)[a-z][a-z\d]{1,4}$/i;

export function topicOf(label: string): Topic | undefined {
  const words = foldPhrase(label.slice(0, 200).replace(/[-_/.]/g, " "));
  return ELSEWHERE.test(words) ? undefined : TOPICS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** The same for two addresses of one page. */
export function pageKey({ host, pathname, search }: URL): string {
  return `${host.replace(/^www\./, "")}${pathname.replace(/\/(index\.\w+)?$/, "")}${search}`;
}

export function hostOf(url: URL): string {
  return url.host.replace(/^www\./, "");
}

/** The page's links to the same site's about, contact and product pages, those with the shortest paths first. */
export function topicalLinks({ $, url: here }: Page): Link[] {
  const baseHref = $("base[href]").attr("href")?.slice(0, LONGEST_ADDRESS) ?? "";
  const base = new URL(URL.canParse(baseHref, here) ? baseHref : "", here);
  const links = [...$("a[href]")].flatMap((anchor): Link[] => {
    const href = anchor.attribs.href ?? "";
    if (!URL.canParse(href, base)) return [];
    const url = new URL(href, base);
    url.hash = "";
    if (url.href.length > LONGEST_ADDRESS) return [];
    if (hostOf(url) !== hostOf(here) || NOT_A_PAGE.test(url.pathname) || ELSEWHERE.test(url.pathname)) return [];
    const topic = topicOf(textOf(anchor)) ?? topicOf(url.pathname);
    return topic ? [{ url, topic }] : [];
  });
  // A site that has one folder of a shared host, or of several languages, is read within that folder.
  const folder = `${here.pathname.replace(/\/([^/]*\.[^/]*)?$/, "")}/`;
  const within = links.filter(({ url }) => url.pathname.startsWith(folder));
  const depthOf = ({ url }: Link): number => url.pathname.split("/").filter(Boolean).length;
  return (within.length > 0 && !topicOf(folder) ? within : links).sort((a, b) => depthOf(a) - depthOf(b));
}
