/** mfpm is "made from purchased materials"; mitse is "made in the same establishment". */
const TYPE_SUFFIX = /(?:--|[-–—]) ?(mfg|mfpm|mitse|wholesale|retail|(?:general )?contractors|government)$/i;

/** Takes the manual's suffixes off a heading. The last of them is its industry type. */
export function splitIndustryType(heading: string): { text: string; industryType?: string } {
  let text = heading.trim().replace(/\.$/, "");
  let industryType: string | undefined;
  for (let suffix = TYPE_SUFFIX.exec(text); suffix; suffix = TYPE_SUFFIX.exec(text)) {
    industryType ??= suffix[1]?.toLowerCase();
    text = text.slice(0, suffix.index).trimEnd();
  }
  return { text, industryType };
}
