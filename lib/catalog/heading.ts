export const HEADING_SOURCES = ["built-in", "sic-title", "sic-manual", "naics-index", "directory"] as const;

export type HeadingSource = (typeof HEADING_SOURCES)[number];

/** A phrase that leads to a SIC industry. */
export interface Heading {
  code: string;
  /** The source's own text. */
  text: string;
  source: HeadingSource;
}

export interface CodedText {
  code: string;
  text: string;
}

/** The catalogue's second layer: what the installed reference packs hold. */
export interface ReferenceData {
  /** The manual's industries, under its own titles. */
  descriptions: (CodedText & { title: string })[];
  /** The manual's sub-headings, by SIC code. */
  manualHeadings: CodedText[];
  /** The manual's "... are classified in Industry 3593", a row for each code named. */
  crossReferences: { fromCode: string; toCode: string; text: string }[];
  /** Index entries, by NAICS 2022 code. */
  naicsIndex: CodedText[];
  /** Harmonized System headings of two, four and six digits. */
  goods: CodedText[];
}

export const NO_REFERENCE_DATA: ReferenceData = {
  descriptions: [],
  manualHeadings: [],
  crossReferences: [],
  naicsIndex: [],
  goods: [],
};
