import type { CorpusModel } from "@/lib/corpus/model";
import { tokenise } from "@/lib/corpus/tokens";
import type { Step } from "@/lib/search/answer";
import type { ListingIndex } from "@/lib/search/listing-index";
import type { SearchFields } from "@/lib/search/query";
import { selector } from "@/lib/search/selection";
import { readWording } from "@/lib/search/wording";
import { isFunctionWord } from "@/lib/text/function-words";
import { tradeNeighbours } from "./suggestions";

const [MOST_SHOWN, MOST_TRIED, MOST_WORDS, NEIGHBOURS] = [5, 8, 4, 12];
const LEAST_SIMILARITY = 0.45;

/**
 * The search with one word changed for a learned neighbour, where that makes a phrase which the catalogue or a listing
 * uses and which finds someone. The other fields stay.
 */
export function relatedSearches(index: ListingIndex, model: CorpusModel, fields: SearchFields): Step[] {
  const field = fields.product ? "product" : "industry";
  const { unquoted } = readWording(index, field, fields[field]);
  const words = tokenise(unquoted);
  if (words.length > MOST_WORDS || !fields[field].includes(unquoted)) return [];
  const { terms: reader, evidence } = index.engine.parts;
  const isUsed = (phrase: string): boolean =>
    [evidence.index.passages, index.texts.passages.words].some(
      (passages) => passages.find(reader.read(phrase)).length > 0,
    );
  const phrases = words
    .flatMap((word, at) =>
      (isFunctionWord(word) ? [] : tradeNeighbours(model, reader, word, NEIGHBOURS)).map(
        ({ neighbour, similarity }) => ({
          label: words.with(at, neighbour).join(" "),
          similarity,
        }),
      ),
    )
    .filter(({ label, similarity }) => similarity >= LEAST_SIMILARITY && isUsed(label))
    .sort((a, b) => b.similarity - a.similarity);
  const select = selector(index);
  const steps: Step[] = [];
  for (const { label } of phrases.slice(0, MOST_TRIED)) {
    if (steps.length === MOST_SHOWN) break;
    const changed = { [field]: fields[field].replace(unquoted, () => label) };
    const count = select({ ...fields, ...changed }).listings.length;
    if (count > 0) steps.push({ label, fields: changed, count });
  }
  return steps;
}
