export function shortlistKey(slugs: string[]): string[] {
  return ["companies", ...slugs];
}

/** Slugs need no encoding, which keeps a shared link readable. */
export function shortlistHref(slugs: string[]): string {
  return `/shortlist?slugs=${slugs.join(",")}`;
}
