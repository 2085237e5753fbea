import type { Catalog } from "@/lib/catalog/catalog";
import type { PassageIndex } from "../words/passage-index";
import { splitNeeds } from "./needs";
import { isLongText, type Phrase, type PhraseContext, readPhrase } from "./phrase";
import { repairSpelling } from "./spelling-repair";
import { readTypedCodes, type TypedCode } from "./typed-codes";

export type { Phrase };

export interface Query {
  typed: string;
  /** When these are given, the text holds nothing else. */
  codes: TypedCode[];
  corrected: string | null;
  whole: Phrase;
  /** Empty unless the text asks for several things. */
  needs: Phrase[];
  /** Whether the needs are parted beyond doubt. */
  isList: boolean;
}

const MOST_NEEDS = 8;

/** The phrases to match: each need, and the whole unless the needs are plainly a list. */
export function readingsOf(query: Query): Phrase[] {
  return query.isList ? query.needs : [query.whole, ...query.needs];
}

/** Reads what a buyer or a company wrote: codes, spelling, needs, and which words decide the match. */
export class QueryReader {
  private readonly context: PhraseContext;
  private readonly catalog: Catalog;

  constructor(
    context: PhraseContext,
    catalog: Catalog,
    private readonly ownTerms: ReadonlySet<string> = new Set(),
  ) {
    this.context = context;
    this.catalog = catalog;
  }

  /** Reads what a person typed. `alsoKnown` holds further words that are rightly spelt, such as the listings'. */
  read(typed: string, alsoKnown?: PassageIndex): Query {
    const { reader, headings, uses } = this.context;
    const codes = readTypedCodes(this.catalog, typed);
    const mayRepair = codes.length === 0 && !isLongText(typed) && uses("spelling repair");
    const text = mayRepair
      ? repairSpelling(reader, alsoKnown ? [headings, alsoKnown] : [headings], typed, this.ownTerms)
      : typed;
    return { ...this.readProfile(text), typed, codes, corrected: text === typed ? null : text };
  }

  /** Reads a company's own words, where an unknown word is a name and a number is no code. */
  readProfile(text: string): Query {
    const whole = this.phrase(text);
    const split = this.maySplit(whole) ? splitNeeds(this.context.reader.lexicon, text, whole.setAside) : undefined;
    const needs = [...new Set(split?.needs)]
      .slice(0, MOST_NEEDS)
      .flatMap((need, _, all) => (all.length > 1 ? this.phrase(need) : []))
      .filter((need) => need.words.length > 0)
      .map((need) => ({ ...need, negated: whole.negated, types: need.types.size > 0 ? need.types : whole.types }));
    const areSeveral = needs.length > 1;
    const isList = areSeveral && split?.isCertain === true;
    return { typed: text, codes: [], corrected: null, whole, needs: areSeveral ? needs : [], isList };
  }

  phrase(text: string): Phrase {
    return readPhrase(this.context, text);
  }

  private maySplit({ text, words, isLong }: Phrase): boolean {
    const { reader, headings, uses } = this.context;
    if (!uses("several needs")) return false;
    if (isLong) return words.length <= MOST_NEEDS * 4 && /[;\n]/.test(text);
    // `shell and tube heat exchangers` is one thing, since a heading says so.
    return words.length < 3 || /[,;\n-]/.test(text) || headings.find(reader.read(text)).length === 0;
  }
}
