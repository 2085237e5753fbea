// The package's export: all that works without Next or a database. docs/similarity.md describes it.
export type { Heading, ReferenceData } from "@/lib/catalog/heading";
export { DEFAULT_LEARNING, type LearningOptions } from "@/lib/corpus/learn";
export { CORPUS_MEASURES, type CorpusMeasure, type SequenceMeasure } from "@/lib/corpus/measures";
export { CorpusModel, type Neighbour } from "@/lib/corpus/model";
export { loadModel, saveModel } from "@/lib/corpus/model-file";
export { EidError, isEidError } from "@/lib/errors";
export { type Concept, type Lexicon, loadLexicon, type Sense } from "@/lib/lexicon/lexicon";
export { Engine } from "@/lib/matching/engine";
export { explainHeadings, type HeadingExplanation } from "@/lib/matching/explanation";
export type { Lesson } from "@/lib/matching/lesson";
export type { Classification, ClassifyRequest, HeadingAnswer, HeadingRequest } from "@/lib/matching/requests";
export { type ParsedPhrase, parsePhrase } from "@/lib/matching/thesis/parser";
export { type Comparison, compareWords } from "@/lib/similarity/comparison";
export {
  type Contents,
  contentDice,
  contentDifference,
  contentJaccard,
  featureContents,
} from "@/lib/similarity/content";
export { disambiguate, type TaggedNoun, type WeighedSense } from "@/lib/similarity/disambiguation";
export { type ConceptGraph, type EdgeFactors, Hierarchy, LINK_STRENGTH_ONLY } from "@/lib/similarity/hierarchy";
export { compareLineages, type Lineage, lineageOf, type TaxonomyScores } from "@/lib/similarity/lineage";
export { MEASURES, type Measure, type TaxonomyMeasure } from "@/lib/similarity/measures";
export {
  align,
  alignedPairwise,
  type Edit,
  editDistance,
  matchingCoefficient,
  normalisedEditDistance,
} from "@/lib/similarity/sequences";
export { type Counting, contentFromText } from "@/lib/similarity/text-content";
export { type SimilarityOptions, WordSimilarity } from "@/lib/similarity/word-similarity";
