import { linesOf, type Page, type Selection, withoutMarkup } from "./page";

/** A schema.org item, the same whether it came as JSON-LD or as microdata. Names have lost their prefixes. */
export interface Thing {
  types: string[];
  properties: Map<string, (string | Thing)[]>;
}

const DEEPEST = 12;
const MOST_VALUES = 5000;
const MOST_TEXTS = 10;

/** Where microdata keeps an element's value, when that is not its text (HTML, 5.2.4). */
const VALUE_ATTRIBUTES = new Map(
  Object.entries({ a: "href", link: "href", img: "src", time: "datetime", data: "value", meter: "value" }),
);
/** Sites put these on links, and mean the link's words. */
const WORDED = /^(name|legalName|description|streetAddress|address\w*)$/;

function bare(name: string): string {
  return name.slice(Math.max(...[..."/:#"].map((mark) => name.lastIndexOf(mark))) + 1);
}

function add(thing: Thing, name: string, values: (string | Thing)[]): void {
  const known = thing.properties.get(bare(name)) ?? [];
  known.push(...values);
  thing.properties.set(bare(name), known);
}

/** Line breaks inside strings, and a wrapping comment, are common and are not JSON. */
function parseJson(script: string): unknown {
  const start = script.search(/[{]|\[\s*[{]/);
  const end = Math.max(script.lastIndexOf("}"), script[start] === "[" ? script.lastIndexOf("]") : 0);
  try {
    return JSON.parse(script.slice(start, end + 1).replace(/\p{Cc}/gu, " "));
  } catch {
    return undefined;
  }
}

function fromJsonLd({ $ }: Page): Thing[] {
  // Every mention of an @id is one thing, so a reference needs no resolving.
  const named = new Map<unknown, Thing>();
  let valuesLeft = MOST_VALUES;
  function read(value: unknown, depth: number): (string | Thing)[] {
    if (value === null || value === undefined || depth > DEEPEST || valuesLeft-- <= 0) return [];
    if (typeof value !== "object") return [String(value)];
    if (Array.isArray(value)) return value.flatMap((each) => read(each, depth + 1));
    const { "@id": id, "@type": type, "@graph": graph, "@value": literal, ...rest } = value as Record<string, unknown>;
    if (graph ?? literal) return read(graph ?? literal, depth + 1);
    const thing: Thing = named.get(id) ?? { types: [], properties: new Map() };
    if (id) named.set(id, thing);
    thing.types.push(...read(type, depth).flatMap((each) => (typeof each === "string" ? bare(each) : [])));
    for (const [name, each] of Object.entries(rest)) if (name !== "@context") add(thing, name, read(each, depth + 1));
    return [thing];
  }
  const scripts = [...$('script[type^="application/ld+json" i]')];
  return scripts.flatMap((script) => read(parseJson($(script).text()), 0)).filter((each) => typeof each !== "string");
}

function fromMicrodata({ $ }: Page): Thing[] {
  const things: Thing[] = [];
  let valuesLeft = MOST_VALUES;
  function walk(elements: Selection, owner: Thing | undefined): void {
    for (const element of elements) {
      const { itemscope, itemtype = "", itemprop, content } = element.attribs;
      const types = itemtype.split(/\s+/).map(bare);
      const thing = itemscope === undefined ? undefined : { types, properties: new Map() };
      if (owner && itemprop && valuesLeft-- > 0) {
        for (const name of itemprop.split(/\s+/, 4)) {
          const attribute = WORDED.test(name) ? undefined : element.attribs[VALUE_ATTRIBUTES.get(element.name) ?? ""];
          add(owner, name, [thing ?? content ?? attribute ?? linesOf([element]).join("<br>")]);
        }
      } else if (thing) things.push(thing);
      walk($(element).children(), thing ?? owner);
    }
  }
  if ($("[itemscope]").length > 0) walk($.root().children(), undefined);
  return things;
}

/** The items that stand at the top of a page's markup. */
export function thingsOf(page: Page): Thing[] {
  return [...fromJsonLd(page), ...fromMicrodata(page)];
}

export function partsOf(thing: Thing, ...names: string[]): Thing[] {
  return names.flatMap((name) => thing.properties.get(name) ?? []).filter((value) => typeof value !== "string");
}

/** The things themselves and all that the given properties lead to, each once. */
export function reach(things: Thing[], through: string[]): Thing[] {
  const found = new Set(things);
  for (const thing of found) for (const part of partsOf(thing, ...through)) found.add(part);
  return [...found];
}

/** The plain texts of the properties, in order. A thing stands for its name or its value. */
export function textsOf(thing: Thing, ...names: string[]): string[] {
  return names
    .flatMap((name) => thing.properties.get(name)?.slice(0, MOST_TEXTS) ?? [])
    .map((value) =>
      typeof value === "string" ? value : (value.properties.get("name") ?? value.properties.get("value"))?.[0],
    )
    .flatMap((value) => (typeof value === "string" ? withoutMarkup(value) || [] : []));
}
