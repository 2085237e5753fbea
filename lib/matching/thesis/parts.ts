import type { Lexicon } from "@/lib/lexicon/lexicon";
import { type ParsedPhrase, parsePhrase } from "./parser";
import { contentWords } from "./stems";
import type { Term, TermReader } from "./term";

/** A heading, as a query is aligned with it. */
export interface HeadingParts {
  heads: Term[];
  /**
   * Its modifiers, predicates, descriptors and constraints as one list, since `Tube rounds` and `Rounds, tube` score
   * alike (Jiang 1998, examples 15 and 17). Where it has none, its head nouns stand in (example 16).
   */
  qualifiers: Term[];
  words: Term[];
}

/** One thing that a query asks for. */
export interface Need {
  heads: Term[];
  /** A list for each of its modifier, predicate, descriptor and constraint parts that is not empty. */
  qualifiers: Term[][];
}

export interface QueryParts {
  /** One for each phrase that a conjunction joins. */
  needs: Need[];
  words: Term[];
  collocations: Term[];
}

function termsOf(words: readonly string[], read: TermReader): Term[] {
  return [...new Set(words)].map((word) => read(word));
}

/** Collocations are compared word by word: example 15 takes `golf balls`, which WordNet lists, for two terms. */
function splitCompound({ coreTerms, modifiers }: ParsedPhrase): { heads: string[]; modifiers: string[] } {
  const compounds = coreTerms.map(contentWords);
  return {
    heads: compounds.flatMap((words) => words.slice(-1)),
    modifiers: [...modifiers.flatMap(contentWords), ...compounds.flatMap((words) => words.slice(0, -1))],
  };
}

export function headingParts(lexicon: Lexicon, text: string, read: TermReader): HeadingParts {
  const parsed = parsePhrase(lexicon, text);
  const { heads, modifiers } = splitCompound(parsed);
  const others = [...parsed.predicates, ...parsed.descriptors, ...parsed.constraints].flatMap(contentWords);
  const qualifiers = [...modifiers, ...others];
  return {
    heads: termsOf(heads, read),
    qualifiers: termsOf(qualifiers.length > 0 ? qualifiers : heads, read),
    words: termsOf(contentWords(text), read),
  };
}

export function queryParts(lexicon: Lexicon, text: string, read: TermReader): QueryParts {
  const whole = parsePhrase(lexicon, text);
  const phrases = whole.corePhrases.length > 1 ? whole.corePhrases.map((each) => parsePhrase(lexicon, each)) : [whole];
  const needs = phrases.map((phrase): Need => {
    const { heads, modifiers } = splitCompound(phrase);
    const parts = [
      modifiers.length > 0 ? modifiers : whole.modifiers,
      phrase.predicates.length > 0 ? phrase.predicates : whole.predicates,
      whole.descriptors,
      whole.constraints,
    ];
    return {
      heads: termsOf(heads, read),
      qualifiers: parts.map((part) => termsOf(part.flatMap(contentWords), read)).filter((part) => part.length > 0),
    };
  });
  const collocations = [...whole.coreTerms, ...whole.modifiers].filter((term) => term.includes(" "));
  return {
    needs: needs.filter((need) => need.heads.length > 0),
    words: termsOf(contentWords(text), read),
    collocations: termsOf(collocations, read),
  };
}
