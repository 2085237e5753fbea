import { splitIndustryType } from "@/lib/catalog/heading-text";
import type { Lexicon } from "@/lib/lexicon/lexicon";
import { CONJUNCTIONS, isFunctionWord, NEGATIONS, PREPOSITIONS } from "@/lib/text/function-words";
import { fold } from "@/lib/text/tokens";
import { fillConjuncts } from "./coordination";
import { joinCollocations, shapeOf } from "./word-forms";

/** A heading or query in the subcomponents of Jiang 1998, 6.3.1. Terms are folded words or WordNet collocations. */
export interface ParsedPhrase {
  coreTerms: string[];
  modifiers: string[];
  predicates: string[];
  descriptors: string[];
  constraints: string[];
  industryType?: string;
  /** The core part with its conjunctions filled out: `chair springs`, `couch springs`. */
  corePhrases: string[];
}

/** WordNet's categories of artifacts and foods: `clothing` and `stuffing` are things, not activities. */
const THING_CATEGORIES = new Set([6, 13]);

function tokens(text: string): string[] {
  const spelled = fold(text).replace(/['’]/g, "").replace(/[&/]/g, " and ");
  return spelled.match(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? [];
}

function splitAt(words: readonly string[], isBoundary: (word: string) => boolean): string[][] {
  const runs: string[][] = [[]];
  for (const word of words) {
    if (isBoundary(word)) runs.push([]);
    else runs.at(-1)?.push(word);
  }
  return runs.filter((run) => run.length > 0);
}

function contentTerms(lexicon: Lexicon, words: readonly string[]): string[] {
  return splitAt(words, isFunctionWord).flatMap((run) => joinCollocations(lexicon, run));
}

function endsCompound(word: string): boolean {
  return PREPOSITIONS.has(word) || NEGATIONS.has(word);
}

/** Commas part the core from its descriptors, unless `, and` or `, etc` closes them into a list (examples 10, 11). */
function splitCore(segments: string[][]): { core: string[]; descriptors: string[][] } {
  const closing = segments.findIndex(([word = ""], at) => at > 1 && (CONJUNCTIONS.has(word) || word === "etc"));
  const isList = closing > 0 && !segments.slice(0, closing).flat().some(endsCompound);
  const length = isList ? closing + 1 : 1;
  return { core: segments.slice(0, length).flatMap((item) => [...item, "and"]), descriptors: segments.slice(length) };
}

/** The compound, and the prepositional phrase after it. In `coloring of aluminum` the phrase holds the core term. */
function splitAttachment(
  lexicon: Lexicon,
  words: string[],
): { activity: string[]; compound: string[]; rest: string[] } {
  const cut = words.findIndex((word, at) => at > 0 && endsCompound(word));
  if (cut < 0) return { activity: [], compound: words, rest: [] };
  const [compound, rest] = [words.slice(0, cut), words.slice(cut)];
  const content = compound.filter((word) => !isFunctionWord(word));
  if (rest[0] !== "of" || content.length === 0 || content.some((word) => shapeOf(lexicon, word) !== "gerund")) {
    return { activity: [], compound, rest };
  }
  const objectEnd = rest.findIndex((word, at) => at > 1 && endsCompound(word));
  const end = objectEnd < 0 ? rest.length : objectEnd;
  return { activity: content, compound: rest.slice(1, end), rest: rest.slice(end) };
}

function namesThing(lexicon: Lexicon, gerund: string): boolean {
  const [commonest] = lexicon.senses(gerund);
  return commonest !== undefined && THING_CATEGORIES.has(lexicon.category(commonest.concept));
}

/** Right-headedness: the last term that is no predicate is the core term. */
function analyseCompound(lexicon: Lexicon, words: string[]): { head: string[]; modifiers: string[]; acts: string[] } {
  const terms = joinCollocations(lexicon, words);
  const acts = terms.filter(
    (term, at) => shapeOf(lexicon, term) === "gerund" && !(at === terms.length - 1 && namesThing(lexicon, term)),
  );
  const nouns = terms.filter((term) => !acts.includes(term));
  if (nouns.length === 0) return { head: acts.slice(-1), modifiers: [], acts: acts.slice(0, -1) };
  return { head: nouns.slice(-1), modifiers: nouns.slice(0, -1), acts };
}

function distinct(terms: string[]): string[] {
  return [...new Set(terms)];
}

/** The shallow parser: `<core>[, <descriptors>][: <constraints>][-<industry type>]` (Jiang 1998, Figure 6.1). */
export function parsePhrase(lexicon: Lexicon, phrase: string): ParsedPhrase {
  const { text, industryType } = splitIndustryType(phrase);
  const annotations: string[][] = [];
  const [body = "", ...constraints] = text
    .replace(/\(([^()]*)\)?/g, (_, annotation: string) => {
      annotations.push(tokens(annotation));
      return " ";
    })
    .split(":");
  const segments = body.split(/[,;]|\s[-–—]+\s/).map(tokens);
  const { core, descriptors } = splitCore(segments.filter((segment) => segment.length > 0));
  const { activity, compound, rest } = splitAttachment(lexicon, core);
  const conjuncts = splitAt(compound, (word) => CONJUNCTIONS.has(word))
    .map((conjunct) => conjunct.filter((word) => !isFunctionWord(word)))
    .filter((conjunct) => conjunct.length > 0);
  const corePhrases = fillConjuncts(lexicon, conjuncts);
  const compounds = corePhrases.map((words) => analyseCompound(lexicon, words));
  const modifiers = compounds.flatMap((each) => each.modifiers);

  // A prepositional phrase counts only where the core term has no other modifier.
  const isAttachment = ([word = ""]: string[]): boolean => PREPOSITIONS.has(word) && word !== "including";
  const trailing = [rest, ...descriptors, ...annotations];
  const termsOf = (parts: string[][]): string[] => distinct(parts.flatMap((words) => contentTerms(lexicon, words)));
  return {
    coreTerms: distinct(compounds.flatMap((each) => each.head)),
    modifiers: modifiers.length > 0 ? distinct(modifiers) : termsOf(trailing.filter(isAttachment)),
    predicates: distinct([...activity, ...compounds.flatMap((each) => each.acts)]),
    descriptors: termsOf(trailing.filter((words) => !isAttachment(words))),
    constraints: termsOf(constraints.flatMap((constraint) => constraint.split(/[,;]/)).map(tokens)),
    industryType,
    corePhrases: corePhrases.map((words) => words.join(" ")),
  };
}
