/** What an industry's establishments do with the goods or services that its headings name. */
export const INDUSTRY_TYPES = [
  "agriculture",
  "mining",
  "contractor",
  "manufacturing",
  "transport",
  "communications",
  "utility",
  "wholesale",
  "retail",
  "finance",
  "repair",
  "rental",
  "service",
  "government",
] as const;

export type IndustryType = (typeof INDUSTRY_TYPES)[number];

/** The types whose headings name goods rather than services. */
export const GOODS_TYPES: ReadonlySet<IndustryType> = new Set([
  "agriculture",
  "mining",
  "manufacturing",
  "wholesale",
  "retail",
]);
