import { gather } from "@/lib/matching/words/gather";
import type { IntList } from "@/lib/matching/words/int-list";
import { PassageIndex, SLOT_BITS } from "@/lib/matching/words/passage-index";
import { Postings } from "@/lib/matching/words/postings";
import type { Shelf } from "@/lib/matching/words/shelf";
import { PAUSE } from "@/lib/matching/words/term-reader";
import { type Role, STATEMENT_KINDS, type Statement } from "../statements";
import { NO_SPECIFICATIONS } from "./specifications";

export interface Passage {
  kind: Statement["kind"];
  role: Role;
  terms: readonly string[];
  /** A number from `Specifications`. */
  specifications: number;
}

/** A passage's facts fit a byte: its kind, moved up by `WANTED` for a wanted product, and its count of words. */
const [KIND_MASK, WANTED, WORD_COUNT_SHIFT] = [7, 4, 3];
const NOBODY = 2 ** 31 - 1;
const EMPTY = 0;

function factsOf({ kind, role, terms }: Passage): number {
  let words = 0;
  for (const term of terms) if (term !== PAUSE) words++;
  return (STATEMENT_KINDS.indexOf(kind) + (role === "wanted" ? WANTED : 0)) | (words << WORD_COUNT_SHIFT);
}

/** FNV-1a. */
function hashOf({ terms, specifications }: Passage, facts: number): number {
  // The number of a list of specifications depends on the order of arrival, so it counts only where there are no terms.
  let hash = Math.imul(facts, 0x9e3779b1) ^ (terms.length === 0 ? Math.imul(specifications, 0x85ebca6b) : 0);
  for (const term of terms) {
    for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
    hash = Math.imul(hash, 0x01000193);
  }
  return hash ^ (hash >>> 15);
}

/**
 * The distinct passages of all listings, each with the listings that hold it. Many companies word a product alike, so
 * a search judges far fewer passages than it finds listings. Sentences are never shared: few repeat often enough to pay.
 */
export class PassageTable {
  readonly words: PassageIndex;
  /** By passage: its one holder, or the complement of its list in `sharers`. */
  private readonly holders: IntList;
  /** Four passages to an integer, and 32. What a search asks of every passage that it meets must stay in the cache. */
  private readonly facts: IntList;
  private readonly shared: IntList;
  private readonly specifications: IntList;
  private readonly sharers: Postings;
  /** By term: how many listings hold it, near enough. */
  private readonly uses: IntList;
  private readonly hashes: IntList;
  /** A hash table with open addressing, of passages counted from 1. A Map of millions of keys would fill the heap. */
  private readonly slots: IntList;

  constructor(shelf: Shelf) {
    this.words = new PassageIndex(shelf);
    this.holders = shelf.list();
    this.facts = shelf.list();
    this.shared = shelf.list();
    this.specifications = shelf.list();
    this.sharers = new Postings(shelf);
    this.uses = shelf.list();
    this.hashes = shelf.list();
    this.slots = shelf.list();
    this.slots.extendTo(1024);
  }

  get size(): number {
    return this.hashes.length;
  }

  /** A position in `STATEMENT_KINDS`. */
  kindOf(passage: number): number {
    const kind = this.factsAt(passage) & KIND_MASK;
    return kind > WANTED ? kind - WANTED : kind;
  }

  roleOf(passage: number): Role {
    return (this.factsAt(passage) & KIND_MASK) > WANTED ? "wanted" : "sold";
  }

  wordCountOf(passage: number): number {
    return this.factsAt(passage) >>> WORD_COUNT_SHIFT;
  }

  specificationsOf(passage: number): number {
    return this.specifications.at(passage);
  }

  /** Settles a tie between two passages alike in every process, whatever order they came in. */
  precedes(a: number, b: number): boolean {
    return this.hashes.at(a) < this.hashes.at(b);
  }

  /** A bit for each passage. */
  get sharedBits(): Int32Array {
    return this.shared.items;
  }

  /** Brings the facts of the postings' passages into the processor's cache, all at once. */
  fetchFacts(postings: Int32Array): void {
    gather(this.facts.items, postings, SLOT_BITS + 2);
  }

  /** The same for all else that is read of a passage which is scored. */
  fetchWording(passages: Int32Array): void {
    gather(this.hashes.items, passages);
    this.words.fetchTerms(passages);
  }

  /** As `soleHolderOf` for each posting's passage, until the next gathering. */
  soleHoldersOf(postings: Int32Array): Int32Array {
    return gather(this.holders.items, postings, SLOT_BITS);
  }

  isShared(passage: number): boolean {
    return (this.shared.at(passage >>> 5) & (1 << passage)) !== 0;
  }

  /** Negative when several listings hold the passage. */
  private soleHolderOf(passage: number): number {
    return this.holders.at(passage);
  }

  /** In rising order, struck-out listings included. */
  holdersOf(passage: number): Int32Array {
    const sole = this.soleHolderOf(passage);
    return sole < 0 ? this.sharers.view(~sole) : Int32Array.of(sole);
  }

  usesOf(term: string): number {
    return this.uses.at(this.words.numberOf(term) ?? this.uses.length);
  }

  /** The listings with a name, present or former, of just these terms. */
  named(terms: readonly string[]): Int32Array {
    const name: Passage = { kind: "name", role: "sold", terms, specifications: NO_SPECIFICATIONS };
    const facts = factsOf(name);
    const passage = this.slots.at(this.slotOf(name, facts, hashOf(name, facts))) - 1;
    return passage < 0 || terms.length === 0 ? new Int32Array() : this.holdersOf(passage);
  }

  /** The passage's number. A new one must be given a holder before the next search. */
  enrol(passage: Passage): number {
    const facts = factsOf(passage);
    const hash = hashOf(passage, facts);
    const slot = passage.kind === "description" ? undefined : this.slotOf(passage, facts, hash);
    if (slot !== undefined && this.slots.at(slot) !== EMPTY) return this.slots.at(slot) - 1;
    const number = this.words.add(passage.terms);
    this.holders.push(NOBODY);
    this.shared.extendTo((number >>> 5) + 1);
    this.facts.extendTo((number >>> 2) + 1);
    this.facts.items[number >>> 2] = this.facts.at(number >>> 2) | (facts << (8 * number));
    this.specifications.push(passage.specifications);
    this.hashes.push(hash);
    this.uses.extendTo(this.words.vocabularySize);
    if (slot !== undefined) this.slots.items[slot] = number + 1;
    if (this.size > 0.7 * this.slots.length) this.rehash();
    return number;
  }

  /** Listings must come in rising order. */
  addHolder(passage: number, listing: number): void {
    const { sharers, uses } = this;
    const sole = this.soleHolderOf(passage);
    if (listing === (sole < 0 ? sharers.lastOf(~sole) : sole)) return;
    let holders = 1;
    if (sole === NOBODY) this.holders.items[passage] = listing;
    else {
      const list = sole < 0 ? ~sole : sharers.addList();
      if (sole >= 0) sharers.push(list, sole);
      sharers.push(list, listing);
      this.holders.items[passage] = ~list;
      this.shared.items[passage >>> 5] = this.shared.at(passage >>> 5) | (1 << passage);
      holders = sharers.lengthOf(list);
    }
    // Counted only each time that the holders double, which spares most listings a visit to the terms.
    if ((holders & (holders - 1)) !== 0) return;
    for (const term of this.words.termsOf(passage))
      if (term >= 0) uses.items[term] = uses.at(term) + ((holders + 1) >> 1);
  }

  private factsAt(passage: number): number {
    return (this.facts.at(passage >>> 2) >>> (8 * passage)) & 255;
  }

  /** Where the passage stands in the hash table, or else where it would. */
  private slotOf({ terms, specifications }: Passage, facts: number, hash: number): number {
    const { slots, words } = this;
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const known = slots.at(slot) - 1;
      if (known < 0) return slot;
      if (this.hashes.at(known) !== hash || this.factsAt(known) !== facts) continue;
      const held = words.termsOf(known);
      const isAlike = held.length === terms.length && terms.every((term, at) => term === words.term(held[at] ?? 0));
      if (isAlike && this.specificationsOf(known) === specifications) return slot;
    }
  }

  private rehash(): void {
    const slots = new Int32Array(2 * this.slots.length);
    for (const entry of this.slots.view()) {
      if (entry === EMPTY) continue;
      const passage = entry - 1;
      let slot = this.hashes.at(passage) & (slots.length - 1);
      while (slots[slot] !== EMPTY) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = passage + 1;
    }
    this.slots.items = slots;
    this.slots.length = slots.length;
  }
}
