import type { ReferenceData } from "@/lib/catalog/heading";

type CrossReference = ReferenceData["crossReferences"][number];

/** A capital must follow, so that "30 mm. (or 1.18 inches)" stays whole. */
const SENTENCE_BREAK = /(?<=\.)\s+(?=[A-Z])/;
const SENDS_ELSEWHERE = /(?<!elsewhere )classified|included in/i;
const MENTION =
  /(?:Industr(?:y|ies)|Groups?|classified in) (\d{2,4}(?:(?:,|,? and|,? or| through) \d{2,4})*)\b\)?(?: respectively)?/g;
const LEADING_LINK = /^[\s,;]*(?:(?:and|but|or|nor|while)\b,? )?/;

/** "251 through 253" is written out; a list is split. */
function codesIn(list: string): string[] {
  return [...list.matchAll(/(\d+)(?: through (\d+))?/g)].flatMap(([, first = "", last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) =>
      String(Number(first) + step).padStart(first.length, "0"),
    ),
  );
}

/** Each code that a sentence names, with the words since the one before it. */
function clausesOf(sentence: string): { toCode: string; text: string }[] {
  let start = 0;
  let text = "";
  return [...sentence.matchAll(MENTION)].flatMap((mention) => {
    const end = mention.index + mention[0].length;
    const subject = sentence.slice(start, mention.index).replace(LEADING_LINK, "");
    // In "... in Industry 3541 or in Industry 3542" the second code has no subject of its own.
    const sharesSubject = start > 0 && /^(?:in )?(?:Major |Industry )?$/.test(subject);
    text = sharesSubject ? text + sentence.slice(start, end) : subject + mention[0];
    start = end;
    return codesIn(mention[1] ?? "").map((toCode) => ({ toCode, text }));
  });
}

/** The places that an industry's description sends the reader to: one row a code, with all its clauses. */
export function crossReferencesOf(fromCode: string, description: string): CrossReference[] {
  const sentences = description.replace(/\s+/g, " ").split(SENTENCE_BREAK);
  const clausesTo = new Map<string, string[]>();
  for (const { toCode, text } of sentences.filter((sentence) => SENDS_ELSEWHERE.test(sentence)).flatMap(clausesOf)) {
    if (toCode !== fromCode) clausesTo.set(toCode, [...(clausesTo.get(toCode) ?? []), text]);
  }
  return [...clausesTo]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([toCode, clauses]) => ({ fromCode, toCode, text: clauses.join("; ") }));
}
