import { loadDictionary } from "@/lib/lexicon/dictionary";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { senseEvidence, senseScore } from "./context-senses";
import { type FoundNoun, findNouns } from "./find-nouns";
import { TAXONOMY_MEASURES, type TaxonomyMeasure } from "./measures";
import { windowScorer } from "./window-senses";

export interface WeighedSense {
  /** WordNet's, from 1 for the commonest. */
  number: number;
  names: string[];
  gloss: string;
  /** Its uses in SemCor. */
  count: number;
  /** Its share of the evidence from frequency and context. A noun's shares sum to 1. */
  share: number;
  /** The measures by which the method of Jiang 1998, chapter 5 prefers it to every other sense. */
  chosenBy: TaxonomyMeasure[];
}

export interface TaggedNoun extends FoundNoun {
  /** The likeliest first. */
  senses: WeighedSense[];
}

let scoreWindows: ReturnType<typeof windowScorer> | undefined;

function leads(scores: readonly number[], at: number): boolean {
  return scores.every((score, other) => other === at || score < (scores[at] ?? 0));
}

/** Finds the nouns of an English text, and ranks each one's WordNet senses. */
export function disambiguate(text: string): TaggedNoun[] {
  const [lexicon, dictionary] = [loadLexicon(), loadDictionary()];
  const sentences = text.split(/[.!?]\s|\n/).map((part) => ({ part, found: findNouns(lexicon, dictionary, part) }));
  const nouns = sentences.flatMap(({ found }) => found);
  const evidence = senseEvidence(
    lexicon,
    dictionary,
    sentences.map(({ part, found }) => ({ text: part, nouns: found.map(({ lemma }) => lemma) })),
  );
  scoreWindows ??= windowScorer(lexicon);
  const windows = scoreWindows(nouns.map(({ lemma }) => lemma));
  return nouns.map((noun, position) => {
    const senses = evidence.get(noun.lemma) ?? [];
    const odds = senses.map((sense) => Math.exp(senseScore(sense)));
    const total = odds.reduce((sum, each) => sum + each, 0);
    const weighed = senses.map(({ concept, count }, at) => ({
      number: at + 1,
      names: lexicon.members(concept),
      gloss: dictionary.gloss(concept),
      count,
      share: (odds[at] ?? 0) / total,
      chosenBy: TAXONOMY_MEASURES.filter((measure) => leads(windows[position]?.[measure] ?? [], at)),
    }));
    return { ...noun, senses: weighed.sort((a, b) => b.share - a.share) };
  });
}
