/** The measures of Jiang 1998, chapter 4, over WordNet's nouns. */
export const TAXONOMY_MEASURES = ["edge", "resnik", "jiang-conrath", "dice", "jaccard"] as const;

export const MEASURES = ["default", ...TAXONOMY_MEASURES] as const;

export type TaxonomyMeasure = (typeof TAXONOMY_MEASURES)[number];

export type Measure = (typeof MEASURES)[number];
