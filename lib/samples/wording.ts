const listFormat = new Intl.ListFormat("en-GB");

/** Replaces each `{slot}` of a template. */
export function fill(template: string, slots: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (_, slot: string) => String(slots[slot]));
}

/** "a, b and c". */
export function listed(items: readonly string[]): string {
  return listFormat.format(items);
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function titleCase(text: string): string {
  return text.replace(/(?<=^|[ -])[a-z]/g, (letter) => letter.toUpperCase());
}
