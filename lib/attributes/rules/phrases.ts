import { isFunctionWord } from "@/lib/text/function-words";
import type { Finding } from "../attribute";
import type { AttributeName } from "../names";
import { spanOf, words } from "../patterns";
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
  /^(?:our\b|your\b|health|sale|rent|hire|lease|export|free|details|more|quot|pric|orders?\b|immediate|prompt|delivery|shipment|pick|over|up\b|each|every|all\b|any\b|you|us\b|life|years|samples?|long|bulk|large|small|volume|best|easy|extra|added|an? |men\b|mens|women|kids|children|adults?|bab(?:y|ies)|boys|girls|people|those|customers|buyers|distributors)/i;

export const applications: Rule = rule(
  words(
    `(?:((?:applications?|uses?|usage|end use) ?:|used? (?:in|for|as|on)|for use (?:in|on|with|as)|(?:suitable|ideal|designed|intended) for)|` +
      `(?<!(?:looking|sought|wanted|destined|bound|ask|call|us|request|quote|price|searching|valid|enquiry|inquiry|rfq|need|known|available|tender|ready) )for) (?:the )?(${PHRASE})`,
  ),
  (match) => {
    const use = match[2] ?? "";
    if (isFunctionWord(use.toLowerCase()) || (!match[1] && NO_USE.test(use))) return undefined;
    return { ...phrase("application", match, use), namesProduct: !match[1]?.endsWith(":") };
  },
);
