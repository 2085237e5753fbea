import { dotProduct } from "@/lib/similarity/dense";
import type { Corpus } from "./corpus";
import { addRow, type Dense, rowCount, rowOf, withUnitRows } from "./matrix";

const [STEM, LONGEST_ENDING] = [4, 3];
/** Two words that look alike are forms of one only if they are also used somewhat alike. */
const LEAST_SIMILARITY = 0.1;
const SHARE = 0.5;

/** Each word's vector with those of its other forms, such as `shout` and `shouting`, which adds to a rare word's evidence. */
export function withOtherForms(corpus: Corpus, vectors: Dense): Dense {
  const byOpening = new Map<string, number[]>();
  for (const [word, text] of corpus.words.slice(0, rowCount(vectors)).entries()) {
    // Part numbers share their openings by the thousand, and are no forms of one word.
    if (/\p{N}/u.test(text)) continue;
    for (let length = Math.max(STEM, text.length - LONGEST_ENDING); length <= text.length; length++) {
      const opening = text.slice(0, length);
      if (!byOpening.get(opening)?.push(word)) byOpening.set(opening, [word]);
    }
  }
  const forms = Array.from({ length: rowCount(vectors) }, () => new Set<number>());
  for (const alike of byOpening.values()) for (const word of alike) for (const other of alike) forms[word]?.add(other);
  const pooled = { ...vectors, cells: vectors.cells.slice() };
  const countOf = (word: number): number => corpus.positionsOf(word).length;
  forms.forEach((others, word) => {
    for (const other of others) {
      if (other === word || dotProduct(rowOf(vectors, word), rowOf(vectors, other)) < LEAST_SIMILARITY) continue;
      addRow(pooled, word, vectors, other, SHARE * Math.sqrt(countOf(other) / (countOf(other) + countOf(word))));
    }
  });
  return withUnitRows(pooled);
}
