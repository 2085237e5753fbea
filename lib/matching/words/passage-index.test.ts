import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Coverage } from "./coverage";
import { PASSAGE_LENGTH, PassageIndex, SLOT_BITS } from "./passage-index";
import { Speller } from "./speller";

const term = fc.constantFrom("ash", "box", "cog", "dye");
const passages = fc.array(fc.array(fc.oneof(term, term, fc.constant("")), { maxLength: 40 }), { maxLength: 12 });

function indexOf(texts) {
  const index = new PassageIndex();
  for (const text of texts) index.add(text);
  return index;
}

describe("PassageIndex", () => {
  it("finds a phrase wherever a scan of every passage does", async () => {
    await fc.assert(
      fc.property(
        passages,
        fc.oneof(fc.array(term, { minLength: 1, maxLength: 3 }), fc.tuple(term, fc.constant(""), term)),
        (texts, phrase) => {
          const scanned = texts.flatMap((text, passage) => {
            const kept = text.slice(0, PASSAGE_LENGTH);
            return kept.flatMap((_, slot) =>
              phrase.every((word, at) => kept[slot + at] === word) ? (passage << SLOT_BITS) | slot : [],
            );
          });
          expect([...indexOf(texts).find(phrase)]).toEqual(scanned);
        },
      ),
      { seed: 1 },
    );
  });
});

describe("Coverage", () => {
  it("gives each passage the shares of the words that it holds, query after query", async () => {
    await fc.assert(
      fc.property(passages, fc.array(fc.uniqueArray(term, { minLength: 1 }), { maxLength: 3 }), (texts, queries) => {
        const index = indexOf(texts);
        const coverage = new Coverage(index);
        for (const words of queries) {
          const matchOf = (word) => ({
            terms: [word],
            relation: "same",
            strength: 1,
            asked: word,
            postings: index.find([word]),
          });
          coverage.measure(words.map((word) => ({ term: word, matches: [matchOf(word)], share: 1 / words.length })));
          texts.forEach((text, passage) => {
            const held = words.filter((word) => text.slice(0, PASSAGE_LENGTH).includes(word));
            expect(coverage.covered(passage)).toBeCloseTo(held.length / words.length);
          });
        }
      }),
      { seed: 1 },
    );
  });
});

describe("Speller", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcde"), minLength: 3, maxLength: 6 });
  const slipsOf = (text) =>
    [...Array(text.length + 1).keys()].flatMap((at) => {
      const [start, end] = [text.slice(0, at), text.slice(at)];
      const inserted = [..."abcde"].flatMap((letter) => [start + letter + end, start + letter + end.slice(1)]);
      return [start + end.slice(1), start + end.slice(1, 2) + end.slice(0, 1) + end.slice(2), ...inserted];
    });

  it("finds exactly the words that one slip leads to", async () => {
    await fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 60, maxLength: 200 }), word, (vocabulary, typed) => {
        const speller = new Speller();
        for (const each of vocabulary) speller.add(each);
        const slips = new Set(slipsOf(typed));
        expect(
          speller
            .near(typed, 1)
            .map((near) => near.word)
            .sort(),
        ).toEqual(vocabulary.filter((each) => slips.has(each)).sort());
      }),
      { seed: 1 },
    );
  });
});
