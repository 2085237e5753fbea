import { splitIndustryType } from "@/lib/catalog/heading-text";
import { wordsAndPauses } from "@/lib/text/tokens";
import { layOut } from "../query/word";
import { PASSAGE_LENGTH } from "../words/passage-index";
import { PAUSE, type TermReader } from "../words/term-reader";

export interface HeadingWords {
  /** By slot, with pauses. */
  terms: string[];
  /** A bit for each slot that holds a head word. */
  headSlots: number;
  /** The things that the heading rules out, each as its terms: `Hairpins, except rubber`. */
  excepted: string[][] | undefined;
}

export type ReadHeading = (text: string) => HeadingWords;

const EXCEPTION = /\(\s*(?:except|excluding|not)\b[^)]*\)?|\b(?:except|excluding|other than|not)\b[^:;()]*/gi;

/** The official indexes' stock phrases. The industry's type says the same. */
const STOCK_PHRASES =
  /\bmerchant wholesalers\b|(?<!additive )\bmanufacturing\b(?=$|[,(]| \()|\bmade (?:from purchased|in|from)\b|\b[ie]\.[eg]\./gi;

export function readHeading(reader: TermReader, heading: string, partsExceptions: boolean): HeadingWords {
  let exceptions = "";
  let text = splitIndustryType(heading).text.replace(STOCK_PHRASES, ",");
  if (partsExceptions) {
    text = text.replace(EXCEPTION, (clause) => {
      exceptions += `${clause},`;
      return clause.startsWith("(") ? " " : ",";
    });
  }
  const terms: string[] = [];
  let headSlots = 0;
  for (const { term, position, isHead } of layOut(reader, wordsAndPauses(text))) {
    if (position >= PASSAGE_LENGTH) break;
    if (position > terms.length) terms.push(PAUSE);
    terms.push(term);
    if (isHead) headSlots |= 1 << position;
  }
  if (!exceptions) return { terms, headSlots, excepted: undefined };
  const items = reader.read(exceptions).join(" ").split("  ");
  const excepted = items.map((item) => item.split(" ")).filter((item) => item.some((term) => !terms.includes(term)));
  return { terms, headSlots, excepted };
}
