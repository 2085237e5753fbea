const MAX_TEXT_IN_ADDRESS = 300;

export function classifyKey(text: string): string[] {
  return ["classify", text.trim()];
}

/** A short text can be linked to; a whole description would make an address that servers refuse. */
export function classifyHref(text: string): string {
  return text && text.length <= MAX_TEXT_IN_ADDRESS ? `/classify?${new URLSearchParams({ text })}` : "/classify";
}
