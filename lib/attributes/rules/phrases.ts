import { isFunctionWord } from "@/lib/text/function-words";
import type { Finding } from "../attribute";
import type { AttributeName } from "../names";
import { behind, spanOf, words } from "../patterns";
import { type Rule, rule, termFinding } from "./rule";

const WORD = "[a-zà-ÿ][a-zà-ÿ\\d'/&-]{0,24}";
const GOES_ON = "(?!(?:with|in|at|from|by|to|for|that|which|is|are|per|under|made|and more)\\b)";
const PHRASE = `${WORD}(?: ${GOES_ON}${WORD}){0,5}`;

function phrase(name: AttributeName, match: RegExpExecArray, written: string): Finding {
  return termFinding(name, spanOf(match), { term: written.toLowerCase() });
}

export const commodities: Rule = rule(
  words(
    `(?:commodity(?: offered)?|product(?: name)?|goods|item|article|merchandise)(?: ?[:=]|(?<=commodity) -) ?(${PHRASE})`,
  ),
  (match) => ({ ...phrase("commodity", match, match[1] ?? ""), namesProduct: true }),
);

export const preferences: Rule = rule(
  words(
    `(?:preference(?: ?:| for| is| given to| to)|(?:we |would )?prefer(?:s|ably|red:)?) (${PHRASE})|` +
      `(?<=^|[,.;:(] ?)(${WORD}(?: ${WORD}){0,5}?)(?: is| are)? preferred(?! [a-z])`,
  ),
  (match) => phrase("preference", match, match[1] ?? match[2] ?? ""),
);

/** After `for`, these name no use. */
const NO_USE =
  /^(?:th(?:is|at|ese)\b|their\b|christmas|halloween|birthday|holiday|sharing|our\b|your\b|health|sale|rent|hire|lease|export|free|details|more|quot|pric|orders?\b|immediate|prompt|delivery|shipment|pick|over|up\b|each|every|all\b|any\b|you|us\b|life|years|samples?|long|bulk|large|small|volume|best|easy|quick|proper|better|optim(?:al|um)|maximum|healthy|extra|added|an? |men\b|mens|women|kids|children|adults?|bab(?:y|ies)|boys|girls|people|those|customers|buyers|distributors)/i;

/** People, or a benefit: `for cheese lovers`, `for a richer taste`. */
const NO_USE_WITHIN =
  /^(?:\S+ ){0,2}(?:lovers|fans|\w*men|famil(?:y|ies)|friends|everyone|kids|taste|flavou?r|comfort|freshness|results|relief|energy|convenience)\b/i;
/** A catalogue's pointer to another entry: `(For mulch see class 335)`. */
const pointer = behind(String.raw`\bsee\b[^()]{1,30}`);
/** After a bare `for`, so many words are a sentence that goes on, and seldom a use. */
const RUNS_ON = /^(?:\S+ ){5}/;

export const applications: Rule = rule(
  words(
    `(?:((?:applications?|uses?|usage|end use) ?:|used? (?:in|for|as|on)|for use (?:in|on|with|as)|(?:suitable|ideal|designed|intended) for)|` +
      `(?<!(?:looking|sought|wanted|destined|bound|ask|call|us|request|quote|price|searching|valid|enquiry|inquiry|rfq|need|known|available|tender|ready|eligible|substitute|except) )for) (?:the )?(${PHRASE})`,
  ),
  (match, text, side) => {
    const use = match[2] ?? "";
    if (isFunctionWord(use.toLowerCase()) || (!match[1] && NO_USE.test(use))) return undefined;
    if (/^directed/i.test(use) || (!match[1] && NO_USE_WITHIN.test(use))) return undefined;
    if (side === "offer" && !match[1]) {
      const isPointer = /\bsee\b/i.test(use) || pointer(text, match.index) !== null;
      if (isPointer || RUNS_ON.test(use)) return undefined;
    }
    return { ...phrase("application", match, use), namesProduct: !match[1]?.endsWith(":") };
  },
);
