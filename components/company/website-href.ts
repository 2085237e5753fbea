export const WEB_SCHEME = /^https?:\/\//i;

/** Only a web address is ever a link, however the website came to be stored. */
export function websiteHref(website: string | null): string | undefined {
  return website && WEB_SCHEME.test(website) ? website : undefined;
}
