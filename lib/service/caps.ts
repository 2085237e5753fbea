/** Companies on one shortlist. */
export const SHORTLIST_CAP = 50;

/** Companies in one exported file. */
export const EXPORT_CAP = 200;

export const SHORTEST_PASSWORD = 10;
export const LOGO_KILOBYTES = 512;

/** How long searches stay counted. */
export const SEARCH_DAYS = 30;
