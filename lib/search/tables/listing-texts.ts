import type { IntList } from "@/lib/matching/words/int-list";
import type { Shelf } from "@/lib/matching/words/shelf";
import type { TermReader } from "@/lib/matching/words/term-reader";
import { attributesOf, passagesOf, type Statement } from "../statements";
import { PassageTable } from "./passage-table";
import { NO_SPECIFICATIONS, Specifications } from "./specifications";

/** A mention is a passage's number followed by these two bits. */
const [OPENS_STATEMENT, OPENS_OFFER, FLAG_BITS] = [1, 2, 2];
const REMEMBERED = 100_000;

/** What each listing says, as a run of mentions of passages. An offer is a product with its details, or a sentence. */
export class ListingTexts {
  readonly passages: PassageTable;
  readonly specifications: Specifications;
  private readonly mentions: IntList;
  /** For each listing, and for the next to come: how many mentions, and how many passages, there were before it. */
  private readonly starts: IntList;
  /** The passage of each short statement that was met lately, by its heading or kind and then by its text. */
  private readonly recent = new Map<string, Map<string, number>>();
  private recentCount = 0;

  constructor(shelf: Shelf) {
    this.passages = new PassageTable(shelf);
    this.specifications = new Specifications(shelf);
    this.mentions = shelf.list();
    this.starts = shelf.list();
    this.starts.extendTo(2);
  }

  /** A listing's mentions run from here to the next listing's start. */
  startOf(listing: number): number {
    return this.starts.at(2 * listing);
  }

  /** The passages that a listing brought run from here to the next listing's. They include all that it alone holds. */
  firstPassageOf(listing: number): number {
    return this.starts.at(2 * listing + 1);
  }

  passageAt(mention: number): number {
    return this.mentions.at(mention) >>> FLAG_BITS;
  }

  opensOffer(mention: number): boolean {
    return (this.mentions.at(mention) & OPENS_OFFER) !== 0;
  }

  /** The position, among the listing's statements, of the one that a mention is part of. */
  statementAt(listing: number, mention: number): number {
    let statement = -1;
    for (let at = this.startOf(listing); at <= mention; at++) statement += this.mentions.at(at) & OPENS_STATEMENT;
    return statement;
  }

  /** A listing's first mention of a passage that it holds. */
  mentionOf(listing: number, passage: number): number {
    let mention = this.startOf(listing);
    while (mention < this.mentions.length && this.passageAt(mention) !== passage) mention++;
    return mention;
  }

  /** Adds the next listing. */
  add(reader: TermReader, statements: readonly Statement[]): void {
    for (const statement of statements) {
      const { kind, text } = statement;
      const flags = kind === "product" || kind === "description" ? OPENS_STATEMENT | OPENS_OFFER : OPENS_STATEMENT;
      const alike = this.recentLike(statement);
      const known = alike?.get(text);
      if (known !== undefined) this.mention(known, flags);
      else {
        const passages = this.enrol(reader, statement);
        for (const [at, passage] of passages.entries()) this.mention(passage, at === 0 ? flags : 0);
        if (passages.length === 1 && alike?.set(text, passages[0] ?? 0)) this.recentCount++;
      }
    }
    if (this.recentCount > REMEMBERED) {
      this.recent.clear();
      this.recentCount = 0;
    }
    this.starts.push(this.mentions.length);
    this.starts.push(this.passages.size);
  }

  /** None for what is seldom said twice. */
  private recentLike({ kind, product, heading }: Statement): Map<string, number> | undefined {
    if (product?.role !== "sold") return undefined;
    const key = heading === undefined ? kind : `:${heading}`;
    return this.recent.getOrInsertComputed(key, () => new Map());
  }

  private enrol(reader: TermReader, statement: Statement): number[] {
    const { kind, product } = statement;
    const attributes = attributesOf(statement);
    const stated = this.specifications.numberOf(attributes);
    return passagesOf(reader, statement, attributes).map((terms, at) =>
      this.passages.enrol({
        kind,
        role: product?.role ?? "sold",
        terms,
        specifications: at === 0 ? stated : NO_SPECIFICATIONS,
      }),
    );
  }

  private mention(passage: number, flags: number): void {
    this.passages.addHolder(passage, this.starts.length / 2 - 1);
    this.mentions.push((passage << FLAG_BITS) | flags);
  }
}
