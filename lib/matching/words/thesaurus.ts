import QuickLRU from "quick-lru";
import { z } from "zod";
import type { Concept } from "@/lib/lexicon/lexicon";
import { dice } from "@/lib/similarity/taxonomy";
import { readDataFile } from "@/lib/text/data-file";
import type { UsesSignal } from "../signals";
import { type WeightedSense, weighSenses } from "./senses";
import { PAUSE, type TermReader } from "./term-reader";

/** How a word in a text stands to the word asked for. */
export type Relation = "same" | "derived" | "synonym" | "narrower" | "broader" | "part" | "sibling";

export interface Relative {
  terms: readonly string[];
  relation: Relation;
  /** From 0 to 1: how well it can stand in for the word. */
  strength: number;
  /** The sense of the word that leads to it. Its weight is not yet in `strength`. */
  sense?: WeightedSense;
}

export const STRENGTH = {
  compound: 0.95,
  tradeSynonym: 0.85,
  derived: 0.7,
  synonym: 0.7,
  narrower: 0.6,
  broader: 0.6,
  sibling: 0.35,
  part: 0.3,
} as const;

const RAREST_SENSE = 0.25;
const WEAKEST = 0.25;
const STEPS_UP = 3;
/** A class with more kinds than this (`device`, `herb`) says little about any of them. */
const MOST_KINDS = 120;

/** The words that can stand in for a term or phrase, from the trade synonyms in `data/` and from WordNet. */
export class Thesaurus {
  private readonly reader: TermReader;
  private readonly uses: UsesSignal;
  private readonly tradeSynonyms = new Map<string, string[][]>();
  private readonly sensesOf = new QuickLRU<string, WeightedSense[]>({ maxSize: 50_000 });
  private readonly closeOnes = new QuickLRU<string, Relative[]>({ maxSize: 20_000 });
  private readonly distantOnes = new QuickLRU<string, Relative[]>({ maxSize: 5_000 });
  private readonly namings: ({ terms: string[]; weight: number }[] | undefined)[] = [];

  constructor(reader: TermReader, uses: UsesSignal) {
    this.reader = reader;
    this.uses = uses;
    for (const group of uses("trade synonyms") ? readDataFile("words/synonyms.yaml", z.array(z.string())) : []) {
      const names = group.split(";").map((name) => reader.read(name));
      for (const name of names) {
        const key = name.join(" ");
        this.tradeSynonyms.set(key, [...(this.tradeSynonyms.get(key) ?? []), ...names.filter((each) => each !== name)]);
      }
    }
  }

  /** Whether a phrase of terms, joined by spaces, names one thing. */
  knows(phrase: string): boolean {
    return this.tradeSynonyms.has(phrase) || this.reader.lexicon.has(phrase, "noun");
  }

  senses(phrase: string): WeightedSense[] {
    const senses =
      this.sensesOf.get(phrase) ?? weighSenses(this.reader.lexicon, phrase, this.uses("senses by trade domain"));
    this.sensesOf.set(phrase, senses);
    return senses;
  }

  /** Synonyms and words of the same root. */
  close(phrase: string): Relative[] {
    return this.remembered(this.closeOnes, phrase, () => {
      const { lexicon } = this.reader;
      const roots = lexicon.lemmas(phrase, "verb").concat(lexicon.derivations(phrase));
      return [
        ...(this.tradeSynonyms.get(phrase) ?? []).map(
          (terms): Relative => ({ terms, relation: "synonym", strength: STRENGTH.tradeSynonym }),
        ),
        ...(this.uses("derived words and pertainyms") ? roots : []).map(
          (root): Relative => ({ terms: this.reader.read(root), relation: "derived", strength: STRENGTH.derived }),
        ),
        ...(this.uses("WordNet synonyms") ? this.likelySenses(phrase) : []).flatMap((sense) =>
          this.naming(sense.concept, "synonym", STRENGTH.synonym, sense),
        ),
      ];
    });
  }

  /** Words for broader, narrower and neighbouring concepts, each as strong as its Dice similarity allows. */
  distant(phrase: string): Relative[] {
    return this.remembered(this.distantOnes, phrase, () =>
      this.likelySenses(phrase).flatMap((sense) =>
        this.neighbours(sense.concept).flatMap(([relation, concepts]) =>
          concepts.flatMap((concept) => {
            const closeness = relation === "part" ? 1 : dice(this.reader.lexicon, sense.concept, concept);
            return this.naming(concept, relation, STRENGTH[relation] * closeness, sense);
          }),
        ),
      ),
    );
  }

  private neighbours(concept: Concept): ["broader" | "narrower" | "sibling" | "part", readonly Concept[]][] {
    const { lexicon } = this.reader;
    const kindsOf = (classes: readonly Concept[]): Concept[] => {
      const kinds = classes.flatMap((each) => lexicon.hyponyms(each));
      return kinds.length > MOST_KINDS ? [] : kinds;
    };
    const kinds = kindsOf([concept]);
    const vertical = this.uses("broader and narrower words");
    const siblings = this.uses("sibling words") ? kindsOf(lexicon.hypernyms(concept)) : [];
    return [
      ["broader", vertical ? lexicon.ancestry(concept).slice(1, 1 + STEPS_UP) : []],
      ["narrower", vertical ? [...kinds, ...kindsOf(kinds)] : []],
      ["sibling", siblings.filter((sibling) => sibling !== concept)],
      ["part", this.uses("part and substance links") ? lexicon.partLinks(concept).slice(0, MOST_KINDS) : []],
    ];
  }

  private likelySenses(phrase: string): WeightedSense[] {
    return this.senses(phrase).filter((sense) => sense.weight >= RAREST_SENSE);
  }

  /** The words for a concept, each weakened by how seldom it means that concept. */
  private naming(concept: Concept, relation: Relation, strength: number, sense: WeightedSense): Relative[] {
    this.namings[concept] ??= this.reader.lexicon.members(concept).map((lemma) => ({
      terms: this.reader.read(lemma),
      weight: this.senses(lemma).find((each) => each.concept === concept)?.weight ?? 0,
    }));
    return this.namings[concept].map(({ terms, weight }) => ({ terms, relation, strength: strength * weight, sense }));
  }

  private remembered(cache: QuickLRU<string, Relative[]>, phrase: string, find: () => Relative[]): Relative[] {
    const known = cache.get(phrase);
    if (known) return known;
    const relatives = find().filter(
      ({ terms, strength, sense }) =>
        terms.length > 0 &&
        strength * Math.sqrt(sense?.weight ?? 1) >= WEAKEST &&
        !terms.includes(PAUSE) &&
        terms.join(" ") !== phrase,
    );
    cache.set(phrase, relatives);
    return relatives;
  }
}
