export const SEQUENCE_MEASURES = ["matching", "aligned", "edit-distance", "normalised-edit-distance"] as const;
export const CORPUS_MEASURES = ["binary-cosine", "enlightened-cosine", ...SEQUENCE_MEASURES] as const;

export type SequenceMeasure = (typeof SEQUENCE_MEASURES)[number];
export type CorpusMeasure = (typeof CORPUS_MEASURES)[number];
