import { readAttributes } from "@/lib/attributes/read";
import { loadCatalog } from "@/lib/catalog/catalog";
import { Gazetteer } from "@/lib/geography/gazetteer";
import { COLUMNS, headerOf, readHeader } from "@/lib/ingest/columns";
import { LIMITS } from "@/lib/ingest/limits";
import { readProfile } from "@/lib/ingest/read-profile";
import { RowReader } from "@/lib/ingest/row-reader";
import { loadLexicon } from "@/lib/lexicon/lexicon";
import { Engine } from "@/lib/matching/engine";
import { readTypedCodes } from "@/lib/matching/query/typed-codes";
import { MAX_CLASSIFY_LENGTH } from "@/lib/matching/requests";
import { parsePhrase } from "@/lib/matching/thesis/parser";
import { readMoneyRange, readRange } from "@/lib/search/constraints/range";
import { ListingIndex } from "@/lib/search/listing-index";
import { readOperators } from "@/lib/search/operators";
import { MAX_QUERY_LENGTH } from "@/lib/search/query";
import { splitSentence } from "@/lib/search/sentence/split";
import { wordsAndPauses } from "@/lib/text/tokens";

export interface Parser {
  name: string;
  /** The longest text that can reach it. */
  longest: number;
  parse(text: string): unknown;
}

/** What the parsers look for, and what makes a regular expression backtrack when it is repeated. */
export const PIECES: string[] = [
  ..." \n\t,;.-/()\"'$%+=<[&@#1aAé😀",
  ...`1 |1,|1.|1-|11 |000,|1/|1x|a |a,|a, |a.|a-|a\n| -|, |""|steel |steel pipe, |and |or |of |in |near |except |to |`
    .split("|")
    .filter(Boolean),
  ..."Ohio, |Dayton OH |within 5 miles of |5 kg |at least |ISO 9001 |red |SS |FAS |FOB |$5 |99% |for |made in |May |SIC |3593 |3593-|1e9|constructor |__proto__ ".split(
    "|",
  ),
];

const catalog = loadCatalog();
const engine = new Engine();
const index = new ListingIndex(engine);
const gazetteer = new Gazetteer();
gazetteer.add({ city: "Dayton", region: "OH", country: "US" });

const ofQuery = (name: string, parse: Parser["parse"]): Parser => ({ name, longest: MAX_QUERY_LENGTH, parse });
const ofCell = (name: string, parse: Parser["parse"]): Parser => ({ name, longest: LIMITS.cell, parse });

export const PARSERS: Parser[] = [
  ofCell("words", wordsAndPauses),
  {
    name: "phrases of a description",
    longest: MAX_CLASSIFY_LENGTH,
    parse: (text) => engine.classify({ text, limit: 1 }),
  },
  ofQuery("phrases of the thesis", (text) => parsePhrase(loadLexicon(), text)),
  ofQuery("sentences", (text) => splitSentence(index, text)),
  ofQuery("quotes and exclusions", readOperators),
  ofQuery("ranges", (text) => [readRange(text), readMoneyRange(text)]),
  ofQuery("places", (text) => gazetteer.resolve(text, () => 1)),
  ofQuery("unfinished places", (text) => gazetteer.complete(text, () => 1, 8)),
  ofCell("codes", (text) => readTypedCodes(catalog, text)),
  ofQuery("attributes of a need", (text) => readAttributes(text, "need")),
  ofCell("attributes of an offer", (text) => readAttributes(text, "offer")),
  ofCell("a header", (text) => readHeader([text])),
  ...COLUMNS.map((column) => {
    const header = headerOf([column], [column]);
    return ofCell(`a row's ${column}`, (text) => readProfile("Acme", new RowReader(header, [text]), catalog.sic));
  }),
];
