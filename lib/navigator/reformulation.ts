import type { RelatedIndustries } from "@/lib/associations/related-industries";
import type { ListingIndex } from "@/lib/search/listing-index";
import type { SearchFields, SearchQuery } from "@/lib/search/query";
import { fieldsOf, type Selection, selector } from "@/lib/search/selection";
import type { Advice, Move, Reformulation } from "./answers";
import { childrenOf, parentOf, ROOT, siblingsOf, titleOf } from "./branches";
import { bestSplit, ENOUGH, information, MOST_SPLITS, shortestMove, TOO_MANY } from "./density";
import { headingAskedFor, headingMove, headingMoves } from "./heading-moves";
import { type CountAt, rollUp } from "./roll-up";

const MOST_MATCHED = 4;
/** A weaker link is offered, but never proposed. */
const LINKS_FOLLOWED = 4;

/**
 * Where a search stands in the tree, and the field whose words a move gives up. Those are the industry's, or the
 * product's when they alone led there: kept, they would make a broader term no broader.
 */
function standing({ sic, industry, product }: Selection): { codes: string[]; field?: "industry" | "product" } {
  const [byIndustry = [], byProduct = []] = [industry, product].map((each) =>
    each?.relevance.matched.map(({ code }) => code),
  );
  const field = byIndustry.length > 0 ? "industry" : undefined;
  if (sic) return { codes: sic.nodes.map(({ code }) => code), field };
  return field || byProduct.length === 0 ? { codes: byIndustry, field } : { codes: byProduct, field: "product" };
}

const mostFirst = (a: Move, b: Move): number => b.count - a.count;

/** The broader, narrower and related terms of a search, and the step that its density calls for (Jiang 1998, B.4.5). */
export function reformulate(index: ListingIndex, related: RelatedIndustries, query: SearchQuery): Reformulation {
  const { engine } = index;
  const { sic } = engine.parts.catalog;
  const select = selector(index);
  const fields = fieldsOf(index, query);
  const selection = select(fields);
  const total = selection.listings.length;
  const { codes, field } = standing(selection);
  const [code = ROOT, ...others] = codes;
  const givenUp: Partial<SearchFields> = field ? { [field]: "" } : {};
  const base = { ...fields, ...givenUp, sic: "" };
  // The SIC field is a plain filter, so one roll-up of the search without it counts the moves to every node.
  const countAt = rollUp(index, select(base).listings);

  const nodeMove = (to: string, changes: Partial<SearchFields>, counted: CountAt): Move => ({
    label: titleOf(sic, to),
    code: to,
    isHeading: false,
    reason: null,
    fields: { ...changes, sic: to },
    count: counted(to),
  });
  const moveTo = (to: string): Move => nodeMove(to, givenUp, countAt);
  const withWordsGivenUp = (move: Move): Move => ({ ...move, fields: { ...givenUp, ...move.fields } });
  const headings = headingMoves(engine, select, base, code).map(withWordsGivenUp);
  const heading = fields.sic ? headingAskedFor(engine, code, fields.industry) : undefined;
  const associations = code === ROOT ? [] : related.of(code);
  const linked = associations.map(({ code, reason }) => ({ ...moveTo(code), reason }));

  function whenFew(): Move[] {
    const relatedTo = (from: string): string[] =>
      related
        .of(from)
        .slice(0, LINKS_FOLLOWED)
        .map((each) => each.code);
    const to = shortestMove(sic, code, total, { countAt, relatedTo });
    return to === undefined ? [] : [linked.find((move) => move.code === to) ?? moveTo(to)];
  }

  /** These keep all the words, since they divide the results in hand. */
  function whenMany(): Move[] {
    const found = rollUp(index, selection.listings);
    const starts = selection.sic ? codes : [ROOT];
    const nodes = starts.length > 1 ? starts : bestSplit(sic, starts[0] ?? ROOT, found);
    const divides = ({ count }: Move): boolean => count > 0 && count < total;
    const moves = nodes.map((to) => nodeMove(to, {}, found)).filter(divides);
    if (moves.length > 1 || heading) return moves;
    const telling = (a: Move, b: Move): number => information(b.count, total) - information(a.count, total);
    return [...moves, ...headings.filter(divides).sort(telling)].slice(0, MOST_SPLITS).sort(mostFirst);
  }

  function advise(): Advice | null {
    const moves = total < ENOUGH ? whenFew() : total > TOO_MANY ? whenMany() : [];
    return moves.length > 0 ? { density: total < ENOUGH ? "few" : "many", moves } : null;
  }

  const around = {
    fields,
    total,
    alsoMatched: others.slice(0, MOST_MATCHED).map(moveTo),
    advice: advise(),
  };
  if (heading) {
    return {
      ...around,
      centre: headingMove(select, base, code, heading),
      replaced: null,
      broader: moveTo(code),
      narrower: [],
      related: [...headings.filter(({ label, count }) => label !== heading && count > 0), ...linked],
    };
  }
  const siblings = siblingsOf(sic, code)
    .filter((sibling) => !associations.some((each) => each.code === sibling))
    .map((sibling) => ({ ...moveTo(sibling), reason: `Also under ${titleOf(sic, parentOf(sic, code))}` }));
  return {
    ...around,
    centre: moveTo(code),
    replaced: field ? fields[field] : null,
    broader: code === ROOT ? null : moveTo(parentOf(sic, code)),
    narrower: [...childrenOf(sic, code).map(moveTo).sort(mostFirst), ...headings],
    related: [...linked, ...siblings.sort(mostFirst)],
  };
}
