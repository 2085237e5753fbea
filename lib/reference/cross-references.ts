import type { ReferenceData } from "@/lib/catalog/heading";

type CrossReference = ReferenceData["crossReferences"][number];

/** A capital must follow, so that "30 mm. (or 1.18 inches)" stays whole. */
const SENTENCE_BREAK = /(?<=\.)(?<!\bSt\.|U\.S\.) (?=[A-Z])/;
const SENDS_ELSEWHERE = /(?<!elsewhere )classified|included in/i;
const MENTION =
  /(?:Industr(?:y|ies)|Groups?|classified in) (\d{2,4}(?:(?:,|,? and|,? or| through) \d{2,4})*)\b\)?(?: respectively)?/g;
const LEADING_LINK = /^[\s,;]*(?:(?:and|but|or|nor|while)\b,? )?/;
/** After a code: a condition on it, or a second code with no subject of its own ("or in Retail Trade, Industry 5712"). */
const CONTINUATION = /^(?:(?:if|when|for|according|depending)\b|(?:in )?(?:[A-Z][a-z]+,? )*(?:Industr|Group))/;

/** "251 through 253" is written out; a list is split. */
function codesIn(list: string): string[] {
  return [...list.matchAll(/(\d+)(?: through (\d+))?/g)].flatMap(([, first = "", last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) =>
      String(Number(first) + step).padStart(first.length, "0"),
    ),
  );
}

/** Each code that a sentence names, with its clause, or with the whole sentence where the clauses lean on each other. */
function clausesOf(sentence: string): { toCode: string; text: string }[] {
  const mentions = [...sentence.matchAll(MENTION)];
  const ends = mentions.map((mention) => mention.index + mention[0].length);
  const clauses = [0, ...ends].map((start, index) => sentence.slice(start, ends[index]).replace(LEADING_LINK, ""));
  const separable = !clauses.slice(1).some((clause) => CONTINUATION.test(clause));
  return mentions.flatMap(([, list = ""], index) => {
    const text = separable ? (clauses[index] ?? "") : sentence.replace(/\. ?$/, "");
    return codesIn(list).map((toCode) => ({ toCode, text }));
  });
}

/** The places that an industry's description sends the reader to: one row a code, with all its clauses. */
export function crossReferencesOf(fromCode: string, description: string): CrossReference[] {
  const sentences = description.replace(/\s+/g, " ").split(SENTENCE_BREAK);
  const clausesTo = new Map<string, string[]>();
  for (const { toCode, text } of sentences.filter((sentence) => SENDS_ELSEWHERE.test(sentence)).flatMap(clausesOf)) {
    if (toCode !== fromCode) clausesTo.getOrInsert(toCode, []).push(text);
  }
  return [...clausesTo]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([toCode, clauses]) => ({ fromCode, toCode, text: [...new Set(clauses)].join("; ") }));
}
