import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import { packagePath } from "@/lib/paths";
import { ancestry } from "./information-content";
import { type LexiconTables, type Lists, listAt, PART_OF_SPEECH, type PartOfSpeech } from "./tables";

/** A noun synset's number. */
export type Concept = number;

export interface Sense {
  concept: Concept;
  /** How often SemCor uses the word in this sense. */
  count: number;
}

/** Reads a list of pairs of synset and count. */
export function sensesAt(lists: Lists, position: number | undefined): Sense[] {
  const pairs = listAt(lists, position);
  const senses: Sense[] = [];
  for (let at = 0; at < pairs.length; at += 2) senses.push({ concept: pairs[at] ?? 0, count: pairs[at + 1] ?? 0 });
  return senses;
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
  private readonly lemmaList: string[];

  constructor(tables: LexiconTables) {
    this.tables = tables;
    this.lemmaList = tables.words.lemmas.split("\n");
    for (const lemma of this.lemmaList) this.numbers.set(lemma, this.numbers.size);
    this.ancestries = new Array(tables.synsets.category.length);
  }

  get conceptCount(): number {
    return this.ancestries.length;
  }

  get lemmaCount(): number {
    return this.lemmaList.length;
  }

  /** A lemma's position among all lemmas, by which the `Dictionary` knows it. */
  numberOf(lemma: string): number | undefined {
    return this.numbers.get(lemma);
  }

  /** Whether WordNet lists exactly this form, as the given part of speech or as any. */
  has(lemma: string, partOfSpeech?: PartOfSpeech): boolean {
    const number = this.numbers.get(lemma);
    const parts = number === undefined ? 0 : (this.tables.words.partsOfSpeech[number] ?? 0);
    return partOfSpeech ? (parts & PART_OF_SPEECH[partOfSpeech]) !== 0 : parts !== 0;
  }

  /** The lemmas that a form can be of, itself last: `glasses` gives `glass` and `glasses`. */
  lemmas(form: string, partOfSpeech: PartOfSpeech): string[] {
    const irregular = this.tables.irregular[partOfSpeech].get(form);
    const candidates = irregular ? [irregular] : [];
    for (const [ending = "", replacement] of form.endsWith("ss") ? [] : (DETACHMENTS.get(partOfSpeech) ?? [])) {
      if (form.endsWith(ending) && form.length > ending.length + 1) {
        candidates.push(form.slice(0, -ending.length) + replacement);
      }
    }
    candidates.push(form);
    return candidates.filter((lemma, at) => candidates.indexOf(lemma) === at && this.has(lemma, partOfSpeech));
  }

  /** A lemma's noun senses, commonest first. */
  senses(lemma: string): Sense[] {
    return sensesAt(this.tables.words.senses, this.numbers.get(lemma));
  }

  /** Lemmas with the same root, and those that an adjective pertains to or the reverse. */
  derivations(lemma: string): string[] {
    return this.spell(listAt(this.tables.words.derivations, this.numbers.get(lemma)));
  }

  /** The synonyms that name a concept. */
  members(concept: Concept): string[] {
    return this.spell(listAt(this.tables.synsets.members, concept));
  }

  hypernyms(concept: Concept): readonly Concept[] {
    return listAt(this.tables.synsets.hypernyms, concept);
  }

  hyponyms(concept: Concept): readonly Concept[] {
    return listAt(this.tables.synsets.hyponyms, concept);
  }

  /** The concept and all that subsume it, nearest first. */
  ancestry(concept: Concept): readonly Concept[] {
    this.ancestries[concept] ??= ancestry((each) => this.hypernyms(each), concept);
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

  /** The lemmas at these positions. */
  spell(numbers: readonly number[]): string[] {
    return numbers.map((number) => this.lemmaList[number] ?? "");
  }
}

let wordNet: Lexicon | undefined;

/** WordNet 3.1, loaded once a process. */
export function loadLexicon(): Lexicon {
  wordNet ??= new Lexicon(deserialize(readFileSync(packagePath("build/lexicon.bin"))));
  return wordNet;
}
