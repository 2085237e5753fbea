import { splitIndustryType } from "@/lib/catalog/heading-text";
import { wordsAndPauses } from "@/lib/text/tokens";
import { layOut, type Word } from "../query/word";
import type { TermReader } from "../words/term-reader";

const EXCEPTION = /\(\s*(?:except|excluding|not)\b[^)]*\)?|\b(?:except|excluding|other than|not)\b[^:;()]*/gi;

/** The official indexes' stock phrases. The industry's type says the same. */
const STOCK_PHRASES =
  /\bmerchant wholesalers\b|(?<!additive )\bmanufacturing\b(?=$|[,(]| \()|\bmade (?:from purchased|in|from)\b|\b[ie]\.[eg]\./gi;

/** A heading's words, and apart from them the terms that it rules out: `Hairpins, except rubber`. */
export function readHeading(
  reader: TermReader,
  heading: string,
  partsExceptions: boolean,
): { words: Word[]; excepted: string[] } {
  let exceptions = "";
  let text = splitIndustryType(heading).text.replace(STOCK_PHRASES, ",");
  if (partsExceptions) {
    text = text.replace(EXCEPTION, (clause) => {
      exceptions += `${clause},`;
      return clause.startsWith("(") ? " " : ",";
    });
  }
  const words = layOut(reader, wordsAndPauses(text));
  const excepted =
    exceptions && reader.read(exceptions).filter((term) => term && !words.some((word) => word.term === term));
  return { words, excepted: excepted || [] };
}
