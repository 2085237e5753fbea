import { type Cheerio, type CheerioAPI, load } from "cheerio/slim";
import { decodeBuffer } from "encoding-sniffer";
import { detectEncoding } from "@/lib/files/text";

export type Selection = ReturnType<ReturnType<CheerioAPI["root"]>["children"]>;
export type Element = Selection[number];
type Node = ReturnType<Selection["contents"]> extends Cheerio<infer Each> ? Each : never;

export interface Page {
  url: URL;
  $: CheerioAPI;
  /** The visible text, a block a line. */
  lines: string[];
}

// Parsing and selecting take time in proportion to tags times depth, and no timer can interrupt them.
const MOST_TAGS = 30_000;
const DEEPEST = 100;
const LONGEST_LINE = 2000;
const LONGEST_VALUE = 8000;
const LONGEST_TEXT = 300_000;

const SURROUNDINGS =
  "nav, aside, footer, body > header, [role=navigation], [role=dialog], #header, #footer, #menu, #nav, #sidebar, " +
  ".footer, .menu, .nav, .navbar, .sidebar, .breadcrumb, .pagination, .cookie-banner";
const UNSEEN = new Set(["title", "script", "style", "noscript", "template", "svg", "iframe", "select", "button"]);
const INLINE = new Set("a abbr b bdi cite code em font i mark small span strong sub sup time u wbr".split(" "));

/** Done once, because the text of a node is read again for each element around it. */
function trim(node: Node, depth: number): void {
  const isScript = node.parent?.type === "script";
  if (node.type === "text" && !isScript) node.data = node.data.replace(/\s+/g, " ").slice(0, LONGEST_LINE);
  if (!("children" in node)) return;
  if (depth === DEEPEST) node.children = [];
  for (const child of node.children) trim(child, depth + 1);
}

/** The first `mostCharacters` of the visible text, a block a line. */
export function linesOf(nodes: Iterable<Node>, mostCharacters = LONGEST_VALUE): string[] {
  let text = "";
  function add(node: Node): void {
    if (node.type === "text") text += node.data;
    if (!("children" in node)) return;
    const [name, attributes] = "attribs" in node ? [node.name, node.attribs] : ["", {}];
    if (UNSEEN.has(name) || "hidden" in attributes) return;
    const edge = INLINE.has(name) ? "" : "\n";
    text += edge;
    for (const child of node.children) {
      if (text.length < mostCharacters) add(child);
    }
    text += edge;
  }
  for (const node of nodes) add(node);
  return text
    .split("\n")
    .map((line) => line.replace(/ {2,}/g, " ").trim().slice(0, LONGEST_LINE))
    .filter(Boolean);
}

export function textOf(node: Node): string {
  return linesOf([node]).join(" ");
}

/** A value that may hold markup or character references, as those in JSON-LD often do. */
export function withoutMarkup(text: string): string {
  const { root } = parse(text.slice(0, LONGEST_VALUE));
  return linesOf(root).join("\n");
}

function parse(html: string): { $: CheerioAPI; root: Iterable<Node> } {
  // One element around all: a selection compares the top elements pair by pair.
  const $ = load(`<whole-page>${html.split("<", MOST_TAGS).join("<")}`);
  const root = $.root();
  for (const node of root) trim(node, 0);
  return { $, root };
}

/** Decoded as a browser would: by its header, or else its markup, or else its bytes. */
export function parsePage(url: URL, bytes: Buffer, contentType: string): Page {
  const transportLayerEncodingLabel = /charset=["']?([\w-]+)/i.exec(contentType)?.[1];
  const defaultEncoding = detectEncoding(bytes)?.toString();
  const { $, root } = parse(decodeBuffer(bytes, { transportLayerEncodingLabel, defaultEncoding }));
  return { url, $, lines: linesOf(root, LONGEST_TEXT) };
}

/** The elements of the page's own content, without those of its menus, banners and footer. */
export function contentOf({ $ }: Page, selector: string): Element[] {
  const main = $("main, [role=main]").first();
  const surroundings = new Set<Node | null>($(SURROUNDINGS));
  const isContent = (node: Node | null): boolean => !node || (!surroundings.has(node) && isContent(node.parent));
  return [...(main.length > 0 ? main.find(selector) : $.root().find(selector))].filter(isContent);
}
