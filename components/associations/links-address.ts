export interface LinksView {
  of?: string;
  state?: string;
  offset?: number;
}

export function linksHref({ of, state, offset }: LinksView): string {
  const given = Object.entries({ of, state, offset }).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  return given.length > 0 ? `/admin/links?${new URLSearchParams(given)}` : "/admin/links";
}
