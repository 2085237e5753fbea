/** What reading one site may cost. Bytes are counted both as sent and as unpacked. */
export const SITE_LIMITS = {
  pages: 8,
  pageBytes: 2 * 1024 * 1024,
  redirects: 5,
  requestMs: 15_000,
  siteMs: 60_000,
  /** Between two pages, unless robots.txt asks for more. */
  pauseMs: 250,
};

export type SiteLimits = typeof SITE_LIMITS;

/** In one import. */
export const MOST_ADDRESSES = 2000;
export const LONGEST_ADDRESS = 2000;
