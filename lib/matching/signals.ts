/** The kinds of evidence in the default model. The evaluation leaves each out in turn to measure what it adds. */
export const SIGNALS = [
  "trade synonyms",
  "WordNet synonyms",
  "derived words and pertainyms",
  "broader and narrower words",
  "senses by trade domain",
  "multi-word terms",
  "abbreviations",
  "spelling repair",
  "sales words and quantities",
  "several needs",
  "except as a negative",
  "alignment by Dice",
  "industry evidence",
] as const;

export type Signal = (typeof SIGNALS)[number];

export type UsesSignal = (signal: Signal) => boolean;
