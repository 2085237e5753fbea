import type { Match } from "@/lib/matching/words/resolver";
import { NO_PASSAGE } from "./candidates";
import type { FieldMatch } from "./field-match";
import type { ListingIndex } from "./listing-index";
import type { Selection } from "./selection";
import type { Statement } from "./statements";
import { rowAmong } from "./tables/listing-sets";

/** A statement that a result owes its place to. */
export interface Evidence {
  /** None when it only meets a requirement. */
  field?: FieldMatch;
  statement: Statement;
  /** For each word asked that the statement answers to, its strongest match there. */
  matches: Match[];
}

/** Where a field's words were found in a listing, and for which of its readings. */
interface Grounds {
  mention: number;
  reading: number;
}

function bestGrounds({ texts }: ListingIndex, { standings }: FieldMatch, listing: number): Grounds | undefined {
  const row = rowAmong(standings.listings, listing);
  const passage = standings.passages[row] ?? NO_PASSAGE;
  if (passage === NO_PASSAGE) return undefined;
  return { mention: texts.mentionOf(listing, passage), reading: standings.readings[row] ?? 0 };
}

function judgedGrounds(
  { texts }: ListingIndex,
  { product, requirements }: Selection,
  listing: number,
): Grounds | undefined {
  const mention = requirements?.mentionOf(listing);
  if (mention === undefined) return undefined;
  const offer = product?.offers.passages.view().indexOf(texts.passageAt(mention)) ?? 0;
  return { mention, reading: product?.offers.readings.at(offer) ?? 0 };
}

/** The product's evidence, then the industry's. The product shown is the one that the requirements were judged on. */
export function evidenceFor(
  index: ListingIndex,
  selection: Selection,
  listing: number,
  statements: readonly Statement[],
): Evidence[] {
  const { product, industry } = selection;
  const { texts } = index;
  const { words } = texts.passages;
  const sources = [
    {
      field: product,
      grounds: judgedGrounds(index, selection, listing) ?? (product && bestGrounds(index, product, listing)),
    },
    { field: industry, grounds: industry && bestGrounds(index, industry, listing) },
  ];
  return sources.flatMap(({ field, grounds }) => {
    const statement = grounds && statements[texts.statementAt(listing, grounds.mention)];
    if (!statement) return [];
    const terms = Array.from(words.termsOf(texts.passageAt(grounds.mention)), (term) => words.term(term));
    const spelt = ` ${terms.join(" ")} `;
    const isThere = (match: Match): boolean =>
      terms.includes(match.terms[0] ?? "") && spelt.includes(` ${match.terms.join(" ")} `);
    const matches = field?.readings[grounds.reading]?.sought.flatMap((word) => word.matches.find(isThere) ?? []);
    return { field, statement, matches: matches ?? [] };
  });
}
