import type { Attribute } from "@/lib/attributes/attribute";
import { readAttributes } from "@/lib/attributes/read";
import type { Chip } from "./answer";
import type { ListingIndex } from "./listing-index";
import { listingsNamed } from "./listing-words";
import { type Operator, readOperators, withoutSpan } from "./operators";

/** The industry or the product field, taken apart. */
export interface Wording {
  field: "industry" | "product";
  typed: string;
  /** What is matched: the text without requirements, exclusions and quotation marks. */
  words: string;
  /** The part of that which is not quoted. */
  unquoted: string;
  operators: Operator[];
  /** Their `start` and `end` count in `typed`. */
  requirements: Attribute[];
}

function joined(pieces: string[]): string {
  return pieces
    .join(" ")
    .replace(/ {2,}/g, " ")
    .replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, "");
}

function takeApart(field: Wording["field"], typed: string, hasRequirements: boolean): Wording {
  const operators = readOperators(typed);
  const requirements: Attribute[] = [];
  const stretches = [0, ...operators.map(({ end }) => end)].map((from, at) => {
    const text = typed.slice(from, operators[at]?.start);
    if (!hasRequirements || !text.trim()) return text;
    const { attributes, rest } = readAttributes(text, "need");
    requirements.push(...attributes.map((each) => ({ ...each, start: from + each.start, end: from + each.end })));
    return attributes.length > 0 ? rest : text;
  });
  const words = stretches.flatMap((text, at) => [text, operators[at]?.kind === "phrase" ? operators[at].words : ""]);
  const isPlain = operators.length + requirements.length === 0;
  return {
    field,
    typed,
    words: isPlain ? typed : joined(words),
    unquoted: isPlain ? typed : joined(stretches),
    operators,
    requirements,
  };
}

/** A company's name holds no requirements, though it be `Red Wing Shoes` or `100% Wool`. */
export function readWording(index: ListingIndex, field: Wording["field"], typed: string): Wording {
  const whole = takeApart(field, typed, false);
  if (field === "industry" || !typed || listingsNamed(index, whole.words).length > 0) return whole;
  return takeApart(field, typed, true);
}

/** The chip of a field's own words. Where requirements cut them in two, editing it edits the whole field. */
export function wordsChip({ field, typed, unquoted, operators, requirements }: Wording): Chip[] {
  if (!unquoted) return [];
  const others = [...operators, ...requirements.filter(({ namesProduct }) => !namesProduct)].sort(
    (a, b) => a.start - b.start,
  );
  const remaining = others.map(({ start, end }) => typed.slice(start, end)).join(", ");
  const title = field === "industry" ? "Industry" : "Product";
  const text = typed.includes(unquoted) ? unquoted : typed;
  return [{ kind: field, field, title, label: unquoted, text, without: { [field]: remaining } }];
}

/** What the chips of an operator and of a requirement have in common. */
export function partOf(
  { field, typed }: Wording,
  span: Operator | Attribute,
): Pick<Chip, "field" | "text" | "without"> {
  return { field, text: typed.slice(span.start, span.end), without: { [field]: withoutSpan(typed, span) } };
}
