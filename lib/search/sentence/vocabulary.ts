import type { Lexicon } from "@/lib/lexicon/lexicon";
import { type PassageIndex, SLOT_BITS } from "@/lib/matching/words/passage-index";
import { PAUSE, type TermReader } from "@/lib/matching/words/term-reader";
import { foldPhrase, words } from "@/lib/text/tokens";
import type { ListingIndex } from "../listing-index";
import { nameTerms } from "../names";
import { STATEMENT_KINDS } from "../statements";

/** WordNet's lexicographer files, as lexnames(5WN) numbers them. Continents and islands are natural objects. */
const [LOCATION, NATURAL_OBJECT, PERSON] = [15, 17, 18];
/** Animals, artifacts, foods, plants and substances. */
const THINGS = new Set([5, 6, 13, 20, 27]);

const PRODUCT = STATEMENT_KINDS.indexOf("product");

/** What the catalogue, WordNet and the listings say about the words of a sentence. */
export class Vocabulary {
  private readonly index: ListingIndex;
  private readonly reader: TermReader;
  private readonly lexicon: Lexicon;
  private readonly headings: PassageIndex;

  constructor(index: ListingIndex) {
    this.index = index;
    this.reader = index.engine.parts.terms;
    this.lexicon = this.reader.lexicon;
    this.headings = index.engine.parts.evidence.index.passages;
  }

  /** Whether the text is, word for word, a heading of the catalogue. */
  isHeading(text: string): boolean {
    const { headings } = this.index.engine.parts.evidence.index;
    const key = foldPhrase(text);
    return this.headings
      .find(this.reader.read(text))
      .some((posting) => foldPhrase(headings[posting >>> SLOT_BITS]?.text ?? "") === key);
  }

  /** Whether a listed company is so named, with or without its legal form. */
  isCompanyName(text: string): boolean {
    const { texts, ids, names } = this.index;
    const key = `${foldPhrase(text)} `;
    return texts.passages
      .named(nameTerms(this.reader, text))
      .some((listing) => ids.at(listing) !== 0 && `${foldPhrase(names.at(listing))} `.startsWith(key));
  }

  /** Whether the words stand together in the name of a thing: `Portland cement`, `coffee makers`. */
  goTogether(text: string): boolean {
    const terms = this.reader.read(text);
    if (terms.filter((term) => term !== PAUSE).length < 2) return false;
    const { passages } = this.index.texts;
    return (
      this.headings.find(terms).length > 0 ||
      this.headings.frequency(terms.join("")) > 0 ||
      [terms.join(" "), foldPhrase(text)].some((lemma) => this.lexicon.has(lemma, "noun")) ||
      passages.words.find(terms).some((posting) => passages.kindOf(posting >>> SLOT_BITS) === PRODUCT)
    );
  }

  /** Whether the catalogue uses every word, or it is an adjective: `Stainless Steel`, `Spanish`. */
  isTradeWording(text: string): boolean {
    return words(text).every((word) => this.isCatalogued(word) || this.lexicon.has(word, "adjective"));
  }

  /** Whether WordNet takes the text first of all for a place. */
  isKnownAsPlace(text: string): boolean {
    const lemma = foldPhrase(text);
    const [sense] = this.lexicon.senses(lemma);
    // `center` and `park` are locations too, but kinds of them: a named place has nothing under it.
    if (!sense || this.lexicon.hyponyms(sense.concept).length > 0) return false;
    const category = this.lexicon.category(sense.concept);
    return category === LOCATION || (category === NATURAL_OBJECT && !this.isCatalogued(lemma));
  }

  /** Whether every word has an everyday sense, whatever town may bear it: `mobile`, `reading`, `turkey`. */
  isEveryday(text: string): boolean {
    const isEverydayWord = (word: string): boolean => {
      const [category] = this.categories(this.lexicon.lemmas(word, "noun")[0] ?? word);
      if (category === undefined) return this.lexicon.has(word) || this.isCatalogued(word);
      return this.isCatalogued(word) || (category !== LOCATION && category !== PERSON);
    };
    return !this.isKnownAsPlace(text) && words(text).every(isEverydayWord);
  }

  /** Whether it also names goods: `china`, `jersey`. With a capital, only goods that the catalogue has count. */
  isAlsoThing(text: string): boolean {
    const form = foldPhrase(text);
    const categories = this.lexicon.lemmas(form, "noun").flatMap((lemma) => this.categories(lemma));
    return (text === form || this.isCatalogued(form)) && categories.some((category) => THINGS.has(category));
  }

  /** The places that an adjective pertains to: `German` gives `germany`. */
  homesOf(adjective: string): string[] {
    const lemma = foldPhrase(adjective);
    if (!this.lexicon.has(lemma, "adjective")) return [];
    const isPlace = (name: string): boolean =>
      this.categories(name).some((category) => category === LOCATION || category === NATURAL_OBJECT);
    return this.lexicon.derivations(lemma).filter((name) => name !== lemma && isPlace(name));
  }

  private isCatalogued(word: string): boolean {
    return this.reader.termsOfWord(word).every((term) => term === PAUSE || this.headings.frequency(term) > 0);
  }

  private categories(lemma: string): number[] {
    return this.lexicon.senses(lemma).map(({ concept }) => this.lexicon.category(concept));
  }
}
