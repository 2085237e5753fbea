import { boundedMemo } from "@/lib/text/bounded-memo";
import type { Attribute } from "./attribute";
import { ATTRIBUTE_NAMES } from "./names";
import { findAttributes } from "./read";

export interface DescribedProduct {
  name: string;
  description: string | null;
  attributes: Record<string, string>;
}

const REMEMBERED = 20_000;
/** Headings that say no more than the attribute's own name. */
const GENERAL = /size|dimension|weight|volume|capacity|power|volt|pressure|temp|price|cost|spec|detail|note|rating/i;
const OTHER_NAMES: Record<string, string> = {
  colour: "color",
  grade: "quality",
  material: "composition",
  packaging: "packing",
  "country of origin": "origin",
  incoterms: "shipping terms",
};

/** What a name, a description or a sentence states. */
export const textAttributes: (text: string) => Attribute[] = boundedMemo(REMEMBERED, (text) =>
  findAttributes(text, "offer"),
);

/** An entry is read as the line `Bore: 40-200 mm`, so that its name is the identifier. */
const inEntry = boundedMemo(REMEMBERED, (line): Attribute[] => {
  const from = line.indexOf(": ") + 2;
  const heading = line.slice(0, from - 2).toLowerCase();
  const found = findAttributes(line, "offer").flatMap((attribute): Attribute[] => {
    if (attribute.end <= from) return [];
    const isExplained = attribute.start < from || attribute.aspect !== undefined || GENERAL.test(heading);
    if (isExplained || !attribute.values.some(({ kind }) => kind === "measure")) return [attribute];
    // `Wheelbase: 3 m` is not the size that a buyer means, nor is `Efficiency: 98%` a purity.
    if (attribute.name === "purity") return /purity|assay/.test(heading) ? [attribute] : [];
    return [/^(?:size|weight|volume)$/.test(attribute.name) ? { ...attribute, aspect: heading } : attribute];
  });
  const name = ATTRIBUTE_NAMES.find((each) => each === (OTHER_NAMES[heading] ?? heading));
  const label = line.slice(from).trim();
  if (!name || !label || found.some((attribute) => attribute.name === name)) return found;
  return [
    ...found,
    { name, start: 0, end: line.length, text: line, label, values: [{ kind: "term", term: label.toLowerCase() }] },
  ];
});

export function entryAttributes(heading: string, value: string): Attribute[] {
  return inEntry(`${heading.replaceAll("_", " ").trim()}: ${value}`);
}

/** What a product's record, name and description state. A span counts within the one that it came from. */
export function productAttributes({ name, description, attributes }: DescribedProduct): Attribute[] {
  return [
    ...Object.entries(attributes).flatMap(([heading, value]) => entryAttributes(heading, value)),
    ...textAttributes(name),
    ...(description ? textAttributes(description) : []),
  ];
}
