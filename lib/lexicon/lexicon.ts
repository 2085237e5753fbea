import { readFileSync } from "node:fs";
import { packagePath } from "@/lib/paths";
import { ancestry } from "./information-content";
import { type LexiconTables, PART_OF_SPEECH, type PartOfSpeech } from "./tables";

/** A noun synset's number. */
export type Concept = number;

export interface Sense {
  concept: Concept;
  /** How often SemCor uses the word in this sense. */
  count: number;
}

/** WordNet's rules of detachment (morphy(7WN)), as ending and replacement. */
const ENDINGS: Record<PartOfSpeech, string> = {
  noun: "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
  verb: "s: ies:y es:e es: ed:e ed: ing:e ing:",
  adjective: "er: est: er:e est:e",
};

const DETACHMENTS = new Map(
  Object.entries(ENDINGS).map(([part, rules]) => [part, rules.split(" ").map((rule) => rule.split(":"))]),
);

/** WordNet's nouns as a taxonomy, with word forms. Words go in folded, a collocation's joined by spaces. */
export class Lexicon {
  private readonly tables: LexiconTables;
  private readonly numbers = new Map<string, number>();
  private readonly ancestries: (readonly Concept[] | undefined)[];
  private readonly below: (Concept[] | undefined)[];

  constructor(tables: LexiconTables) {
    this.tables = tables;
    for (const lemma of tables.words.lemma) this.numbers.set(lemma, this.numbers.size);
    const { hypernyms } = tables.synsets;
    this.ancestries = new Array(hypernyms.length);
    this.below = new Array(hypernyms.length);
    hypernyms.forEach((parents, concept) => {
      for (const parent of parents) {
        this.below[parent] ??= [];
        this.below[parent].push(concept);
      }
    });
  }

  /** Whether WordNet lists exactly this form, as the given part of speech or as any. */
  has(lemma: string, partOfSpeech?: PartOfSpeech): boolean {
    const parts = this.tables.words.partsOfSpeech[this.numbers.get(lemma) ?? -1] ?? 0;
    return partOfSpeech ? (parts & PART_OF_SPEECH[partOfSpeech]) !== 0 : parts !== 0;
  }

  /** The lemmas that a form can be of, itself last: `glasses` gives `glass` and `glasses`. */
  lemmas(form: string, partOfSpeech: PartOfSpeech): string[] {
    const irregular = this.tables.irregular[partOfSpeech];
    const candidates = Object.hasOwn(irregular, form) ? [irregular[form] ?? form] : [];
    for (const [ending = "", replacement] of form.endsWith("ss") ? [] : (DETACHMENTS.get(partOfSpeech) ?? [])) {
      if (form.endsWith(ending) && form.length > ending.length + 1) {
        candidates.push(form.slice(0, -ending.length) + replacement);
      }
    }
    return [...new Set([...candidates, form])].filter((lemma) => this.has(lemma, partOfSpeech));
  }

  /** A lemma's noun senses, commonest first. */
  senses(lemma: string): Sense[] {
    const pairs = this.tables.words.senses[this.numbers.get(lemma) ?? -1] ?? [];
    return Array.from({ length: pairs.length / 2 }, (_, rank) => ({
      concept: pairs[2 * rank] ?? 0,
      count: pairs[2 * rank + 1] ?? 0,
    }));
  }

  /** Lemmas with the same root, and those that an adjective pertains to or the reverse. */
  derivations(lemma: string): string[] {
    return this.spell(this.tables.words.derivations[this.numbers.get(lemma) ?? -1]);
  }

  /** The synonyms that name a concept. */
  members(concept: Concept): string[] {
    return this.spell(this.tables.synsets.members[concept]);
  }

  hypernyms(concept: Concept): readonly Concept[] {
    return this.tables.synsets.hypernyms[concept] ?? [];
  }

  hyponyms(concept: Concept): readonly Concept[] {
    return this.below[concept] ?? [];
  }

  /** The concept and all that subsume it, nearest first. */
  ancestry(concept: Concept): readonly Concept[] {
    this.ancestries[concept] ??= ancestry(this.tables.synsets.hypernyms, concept);
    return this.ancestries[concept];
  }

  /** In bits, from SemCor's counts with Good-Turing smoothing. */
  informationContent(concept: Concept): number {
    return this.tables.synsets.informationContent[concept] ?? 0;
  }

  /** The number of WordNet's lexicographer file, as lexnames(5WN) lists them. */
  category(concept: Concept): number {
    return this.tables.synsets.category[concept] ?? 0;
  }

  private spell(numbers: readonly number[] = []): string[] {
    return numbers.map((number) => this.tables.words.lemma[number] ?? "");
  }
}

let wordNet: Lexicon | undefined;

/** WordNet 3.1, loaded once a process. */
export function loadLexicon(): Lexicon {
  wordNet ??= new Lexicon(JSON.parse(readFileSync(packagePath("build/lexicon.json"), "utf8")));
  return wordNet;
}
