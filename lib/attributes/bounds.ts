import { ahead, behind } from "./patterns";

export type Bound = "at least" | "over" | "at most" | "under";

const NOT = "(?:not?|never) ";
const BEFORE: [Bound, string][] = [
  [
    "at least",
    `at least|a minimum of|min(?:imum|\\.)?(?: of)?|${NOT}(?:(?:less|lower|fewer) than|below|under)|nlt|≥|>=|=>`,
  ],
  [
    "at most",
    `at most|a maximum of|max(?:imum|\\.)?(?: of)?|up ?to|within|nmt|≤|<=|=<|` +
      `${NOT}(?:(?:more|higher|greater|later|longer) than|above|over|exceeding|to exceed)`,
  ],
  ["over", "over|above|(?:more|greater|higher|better|larger) than|exceeding|>"],
  ["under", "under|below|(?:less|lower|fewer|cheaper|smaller) than|<"],
];
const ORDER = "(?!\\.? ?(?:order|qty|quantity|purchase))";
const AFTER: [Bound, string][] = [
  ["at least", `min(?:imum)?${ORDER}|(?:or|and) (?:more|higher|above|better|greater|up|over)|at least`],
  ["at most", `max(?:imum)?${ORDER}|(?:or|and) (?:less|lower|below|under|fewer|sooner)|at most`],
];

// Capturing from left to right would let "less than" win over "not less than", so each row is tried by itself.
const BOUNDS_BEFORE = BEFORE.map(([bound, source]) => ({ bound, test: behind(`(?<![a-z])(?:${source})[ :]{0,2}`) }));
const anyBefore = behind(`(?:${BEFORE.map(([, source]) => source).join("|")})[ :]{0,2}`);
const after = ahead(
  ` ?(\\()?(?:${AFTER.map(([, source]) => `(${source})`).join("|")})(?![a-z]|\\.?:? ?[$€£\\d])(?:(?<=\\([^()]{3,12})\\))?`,
);

export function boundBefore(text: string, at: number): { bound: Bound; start: number } | undefined {
  if (!anyBefore(text, at)) return undefined;
  for (const { bound, test } of BOUNDS_BEFORE) {
    const written = test(text, at)?.[1];
    if (written) return { bound, start: at - written.length };
  }
  return undefined;
}

export function boundAfter(text: string, at: number): { bound: Bound; end: number } | undefined {
  if (text[at] === "+" && !/\d/.test(text[at + 1] ?? "")) return { bound: "at least", end: at + 1 };
  const match = after(text, at);
  return match ? { bound: match[2] ? "at least" : "at most", end: at + match[0].length } : undefined;
}
