import { confidenceInterval } from "./metrics";

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A mean with its 95% bootstrap interval: `0.664 (0.590–0.737)`. */
export function withInterval(values: readonly number[]): string {
  const { mean, low, high } = confidenceInterval(values);
  return `${mean.toFixed(3)} (${low.toFixed(3)}–${high.toFixed(3)})`;
}

/** Replaces what stands between `<!-- name -->` and `<!-- end -->` in a document. */
export function fillSections(document: string, sections: Record<string, string>): string {
  return Object.entries(sections).reduce((text, [name, content]) => {
    const section = new RegExp(`<!-- ${name} -->.*?<!-- end -->`, "s");
    if (!section.test(text)) throw new Error(`The document has no section "${name}".`);
    return text.replace(section, () => `<!-- ${name} -->\n\n${content}\n\n<!-- end -->`);
  }, document);
}
