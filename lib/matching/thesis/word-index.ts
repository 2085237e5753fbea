import type { Heading } from "@/lib/catalog/heading";
import type { Lexicon } from "@/lib/lexicon/lexicon";
import { contentWords, stemOf } from "./stems";

/** Which headings hold which words. Both of the chapter's models use it, so they see the same variants. */
export class WordIndex {
  private readonly lexicon: Lexicon;
  private readonly postings = new Map<string, number[]>();
  private wordCount = 0;

  constructor(lexicon: Lexicon, headings: readonly Heading[]) {
    this.lexicon = lexicon;
    const byWord = new Map<string, number[]>();
    headings.forEach(({ text }, position) => {
      for (const word of contentWords(text)) {
        let posting = byWord.get(word);
        if (!posting) {
          const stem = stemOf(lexicon, word);
          posting = this.postings.get(stem) ?? [];
          this.postings.set(stem, posting);
          byWord.set(word, posting);
        }
        posting.push(position);
        this.wordCount++;
      }
    });
  }

  stems(): Iterable<string> {
    return this.postings.keys();
  }

  /** The positions of the headings that hold a stem, ascending, and once for each time that they hold it. */
  occurrences(stem: string): readonly number[] {
    return this.postings.get(stem) ?? [];
  }

  /** In bits, from the stem's frequency in the headings. Adding one keeps it finite and above 0. */
  information(stem: string): number {
    return Math.log2((this.wordCount + 2) / (this.occurrences(stem).length + 1));
  }

  /** The positions of the headings that hold every word of a term, in any of its variants. */
  holding(term: string): readonly number[] {
    const [rarest = [], ...others] = contentWords(term)
      .map((word) => this.occurrences(stemOf(this.lexicon, word)))
      .sort((a, b) => a.length - b.length);
    return rarest.filter((position) => others.every((posting) => posting.includes(position)));
  }
}
