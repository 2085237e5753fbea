import { stemmer } from "stemmer";
import { Dictionary } from "./dictionary";
import { gather } from "./gather";
import { IntList } from "./int-list";
import { Postings } from "./postings";
import { Shelf } from "./shelf";
import { Speller } from "./speller";
import { PAUSE } from "./term-reader";

/** A posting is a passage's number followed by the term's slot in it, in this many bits. */
export const SLOT_BITS = 5;
/** The most terms and pauses in a passage, so that a set of its slots fits one integer. */
export const PASSAGE_LENGTH: number = 2 ** SLOT_BITS - 1;

const NO_TERM = -1;
const END = -2;
const NOWHERE = new Int32Array(0);
const PAIR_BITS = 24;

function pairHash(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b) >>> (32 - PAIR_BITS);
}

/** An inverted index of short runs of terms: headings, product names, sentences. Passages are only ever added. */
export class PassageIndex {
  readonly speller: Speller = new Speller();
  private readonly vocabulary: Dictionary;
  private readonly postings: Postings;
  private readonly byStem = new Map<string, string[]>();
  /** Every passage's terms in order, each passage closed by `END`. */
  private readonly sequence: IntList;
  /** A Bloom filter of neighbouring terms. Most phrases that are sought occur nowhere, and this says so at once. */
  private readonly pairs: Int32Array;
  private readonly starts: IntList;

  constructor(shelf: Shelf = new Shelf()) {
    this.vocabulary = new Dictionary(shelf);
    this.postings = new Postings(shelf);
    this.sequence = shelf.list();
    this.starts = shelf.list();
    const pairs = shelf.list();
    pairs.extendTo(2 ** (PAIR_BITS - 5));
    this.pairs = pairs.items;
    for (const term of this.vocabulary.texts) this.learnSpelling(term);
  }

  get size(): number {
    return this.starts.length;
  }

  get vocabularySize(): number {
    return this.vocabulary.size;
  }

  /** Adds the first `PASSAGE_LENGTH` terms, and gives the passage's number. */
  add(terms: readonly string[]): number {
    const passage = this.size;
    this.starts.push(this.sequence.length);
    for (let slot = 0; slot < terms.length && slot < PASSAGE_LENGTH; slot++) {
      const term = terms[slot] ?? PAUSE;
      const number = term === PAUSE ? NO_TERM : (this.vocabulary.numberOf(term) ?? this.enrol(term));
      if (slot > 0) {
        const pair = pairHash(this.sequence.at(this.sequence.length - 1), number);
        this.pairs[pair >>> 5] = (this.pairs[pair >>> 5] ?? 0) | (1 << (pair & 31));
      }
      this.sequence.push(number);
      if (number !== NO_TERM) this.postings.push(number, (passage << SLOT_BITS) | slot);
    }
    this.sequence.push(END);
    return passage;
  }

  numberOf(term: string): number | undefined {
    return this.vocabulary.numberOf(term);
  }

  term(number: number): string {
    return this.vocabulary.texts[number] ?? PAUSE;
  }

  postingsOf(number: number): Int32Array {
    return this.postings.view(number);
  }

  /** How often a term occurs. */
  frequency(term: string): number {
    const number = this.vocabulary.numberOf(term);
    return number === undefined ? 0 : this.postings.lengthOf(number);
  }

  /** A passage's term numbers by slot; negative for a pause. */
  termsOf(passage: number): Int32Array {
    const end = passage + 1 < this.size ? this.starts.at(passage + 1) : this.sequence.length;
    return this.sequence.items.subarray(this.starts.at(passage), end - 1);
  }

  /** Brings the passages' terms into the processor's cache, all at once. */
  fetchTerms(passages: Int32Array): void {
    gather(this.sequence.items, gather(this.starts.items, passages));
  }

  /** The indexed terms that Porter's algorithm takes to the same stem. */
  sharingStem(term: string): readonly string[] {
    return this.byStem.get(stemmer(term)) ?? [];
  }

  /** Where the terms stand next to each other in this order, as postings of the first. Pauses may stand inside. */
  find(phrase: readonly string[]): Int32Array {
    const numbers: number[] = [];
    let anchor = 0;
    for (const term of phrase) {
      const isInnerPause = term === PAUSE && numbers.length > 0 && numbers.length < phrase.length - 1;
      const number = isInnerPause ? NO_TERM : this.vocabulary.numberOf(term);
      if (number === undefined) return NOWHERE;
      if (numbers.length > 0) {
        const pair = pairHash(numbers[numbers.length - 1] ?? 0, number);
        if (((this.pairs[pair >>> 5] ?? 0) & (1 << (pair & 31))) === 0) return NOWHERE;
        if (!isInnerPause && this.postings.lengthOf(number) < this.postings.lengthOf(numbers[anchor] ?? 0))
          anchor = numbers.length;
      }
      numbers.push(number);
    }
    const rarest = numbers.length > 0 ? this.postings.view(numbers[anchor] ?? 0) : NOWHERE;
    if (numbers.length < 2) return rarest;
    return this.agreeing(numbers, anchor, rarest);
  }

  /** Those postings of the term at `anchor` around which the others stand, as postings of the first. */
  private agreeing(numbers: readonly number[], anchor: number, postings: Int32Array): Int32Array {
    const sequence = this.sequence.items;
    const places = gather(this.starts.items, postings, SLOT_BITS).slice();
    const neighbour = anchor === 0 ? 1 : anchor - 1;
    for (let at = 0; at < places.length; at++)
      places[at] = Math.max(0, (places[at] ?? 0) + ((postings[at] ?? 0) & PASSAGE_LENGTH) - anchor + neighbour);
    const neighbours = gather(sequence, places);
    const found = new IntList();
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      if (neighbours[at] !== numbers[neighbour] || (posting & PASSAGE_LENGTH) < anchor) continue;
      const start = (places[at] ?? 0) - neighbour;
      let count = 0;
      while (count < numbers.length && sequence[start + count] === numbers[count]) count++;
      if (count === numbers.length) found.push(posting - anchor);
    }
    return found.view();
  }

  private enrol(term: string): number {
    this.postings.addList();
    this.learnSpelling(term);
    return this.vocabulary.enrol(term);
  }

  private learnSpelling(term: string): void {
    if (!/^[a-z]{3,30}$/.test(term)) return;
    this.speller.add(term);
    const stem = stemmer(term);
    this.byStem.getOrInsert(stem, []).push(term);
  }
}
