import type { Finding, Side, Span, Term } from "../attribute";
import type { AttributeName } from "../names";
import { matches } from "../patterns";

/** Finds attributes, in the order of the text and without overlap. */
export type Rule = (text: string, side: Side) => Finding[];

/** A rule that looks at each match of a global pattern. */
export function rule(
  pattern: RegExp,
  read: (match: RegExpExecArray, text: string, side: Side) => Finding | Finding[] | undefined,
): Rule {
  return (text, side) => matches(pattern, text).flatMap((match) => read(match, text, side) ?? []);
}

export function termFinding(name: AttributeName, span: Span, term: Omit<Term, "kind">, label = term.term): Finding {
  return { name, ...span, label, values: [{ kind: "term", ...term }] };
}
