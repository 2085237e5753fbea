import { z } from "zod";
import type { Concept } from "@/lib/lexicon/lexicon";
import { dice } from "@/lib/similarity/taxonomy";
import { readDataFile } from "@/lib/text/data-file";
import type { UsesSignal } from "../signals";
import { type WeightedSense, weighSenses } from "./senses";
import { PAUSE, type TermReader } from "./term-reader";

/** How a word in a text stands to the word asked for. */
export type Relation = "same" | "derived" | "synonym" | "narrower" | "broader";

export interface Relative {
  terms: readonly string[];
  relation: Relation;
  /** From 0 to 1: how well it can stand in for the word. */
  strength: number;
}

export const STRENGTH = {
  compound: 0.95,
  tradeSynonym: 0.85,
  derived: 0.7,
  synonym: 0.7,
  narrower: 0.6,
  broader: 0.6,
} as const;

const WEAKEST = 0.25;
const STEPS_UP = 3;
/** A class with more kinds than this (`device`, `herb`) says little about any of them. */
const MOST_KINDS = 120;

function usable(phrase: string, relatives: Relative[]): Relative[] {
  return relatives.filter(
    ({ terms, strength }) =>
      strength >= WEAKEST && terms.length > 0 && !terms.includes(PAUSE) && terms.join(" ") !== phrase,
  );
}

/** The words that can stand in for a term or phrase, from the trade synonyms in `data/` and from WordNet. */
export class Thesaurus {
  private readonly reader: TermReader;
  private readonly uses: UsesSignal;
  private readonly tradeSynonyms = new Map<string, string[][]>();
  private readonly namings = new Map<Concept, { terms: string[]; weight: number }[]>();

  /** `ownSynonyms` holds a directory's groups of words that mean the same. */
  constructor(reader: TermReader, uses: UsesSignal, ownSynonyms: readonly string[][] = []) {
    this.reader = reader;
    this.uses = uses;
    const builtIn = uses("trade synonyms") ? readDataFile("words/synonyms.yaml", z.array(z.string())) : [];
    for (const group of [...builtIn.map((line) => line.split(";")), ...ownSynonyms]) {
      const names = group.map((name) => reader.read(name));
      for (const name of names) {
        const key = name.join(" ");
        this.tradeSynonyms.getOrInsert(key, []).push(...names.filter((each) => each !== name));
      }
    }
  }

  /** Whether a phrase of terms, joined by spaces, names one thing. */
  knows(phrase: string): boolean {
    return this.tradeSynonyms.has(phrase) || this.reader.lexicon.has(phrase, "noun");
  }

  /** Synonyms and words of the same root. */
  close(phrase: string): Relative[] {
    return usable(phrase, [
      ...(this.tradeSynonyms.get(phrase) ?? []).map(
        (terms): Relative => ({ terms, relation: "synonym", strength: STRENGTH.tradeSynonym }),
      ),
      ...(this.uses("derived words and pertainyms") ? this.derived(phrase) : []),
      ...(this.uses("WordNet synonyms") ? this.senses(phrase) : []).flatMap(({ concept, weight }) =>
        this.naming(concept, "synonym", STRENGTH.synonym * weight),
      ),
    ]);
  }

  /** Words for broader and narrower concepts, each as strong as its Dice similarity allows. */
  distant(phrase: string): Relative[] {
    const { lexicon } = this.reader;
    const kindsOf = (classes: readonly Concept[]): Concept[] => {
      const kinds = classes.flatMap((each) => lexicon.hyponyms(each));
      return kinds.length > MOST_KINDS ? [] : kinds;
    };
    const around = ({ concept, weight }: WeightedSense): Relative[] => {
      const named = (relation: "broader" | "narrower", others: readonly Concept[]): Relative[] =>
        others.flatMap((other) =>
          this.naming(other, relation, STRENGTH[relation] * weight * dice(lexicon, concept, other)),
        );
      const kinds = kindsOf([concept]);
      return [
        ...named("broader", lexicon.ancestry(concept).slice(1, 1 + STEPS_UP)),
        ...named("narrower", [...kinds, ...kindsOf(kinds)]),
      ];
    };
    const senses = this.uses("broader and narrower words") ? this.senses(phrase) : [];
    return usable(phrase, senses.filter(({ weight }) => weight * STRENGTH.broader >= WEAKEST).flatMap(around));
  }

  private senses(phrase: string): WeightedSense[] {
    return weighSenses(this.reader.lexicon, phrase, this.uses("senses by trade domain"));
  }

  private derived(phrase: string): Relative[] {
    const { lexicon } = this.reader;
    return [...lexicon.lemmas(phrase, "verb"), ...lexicon.derivations(phrase)].map((root) => {
      // A thing is seldom found under the quality that it is named for: `thinner`, `thin`.
      const isQuality = root.length < phrase.length - 1 && lexicon.has(root, "adjective");
      return { terms: this.reader.read(root), relation: "derived", strength: STRENGTH.derived * (isQuality ? 0.5 : 1) };
    });
  }

  /** The words for a concept, each weakened by how seldom it means that concept. */
  private naming(concept: Concept, relation: Relation, strength: number): Relative[] {
    if (strength < WEAKEST) return [];
    const names =
      this.namings.get(concept) ??
      this.reader.lexicon.members(concept).map((lemma) => ({
        terms: this.reader.read(lemma),
        weight: this.senses(lemma).find((each) => each.concept === concept)?.weight ?? 0,
      }));
    this.namings.set(concept, names);
    return names.map(({ terms, weight }) => ({ terms, relation, strength: strength * weight }));
  }
}
