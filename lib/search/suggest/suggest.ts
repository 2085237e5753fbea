import { isFunctionWord } from "@/lib/text/function-words";
import { foldPhrase } from "@/lib/text/tokens";
import type { Completion } from "../answer";
import type { ListingIndex } from "../listing-index";
import type { SuggestRequest } from "../query";
import { Completer } from "./completer";

type Kind = Completion["kind"] | "listedPlace";
type WordedField = Exclude<SuggestRequest["field"], "location">;

/** What fits each field, in the order shown. */
const KINDS: Record<WordedField, Kind[]> = {
  q: ["term", "industry", "listedPlace", "company"],
  industry: ["industry", "term"],
  product: ["term", "company"],
};

/** A completion replaces at most so many of the last words. */
const MOST_WORDS = 6;
const PLACE_CUE = /(?:^|\s)(?:in|near|around|from|(?:miles?|mi|km|kilomet(?:er|re)s?) of)(?: the)? $/i;
/** `in Ohio or `. */
const FURTHER_PLACE_CUE = /\b(?:in|near|from) [^;\d]{1,80} (?:or|and) $/i;

const completers = new WeakMap<ListingIndex, Completer>();

/** What can follow the words that are kept. */
function kindsAfter(kept: string, tail: string, field: WordedField): Kind[] {
  if (/\bsic[\s:#-]*$/i.test(kept)) return [];
  if (field === "q" && PLACE_CUE.test(kept)) return ["place"];
  if (field === "q" && FURTHER_PLACE_CUE.test(kept)) return ["place", "term"];
  // A number amid a sentence is a quantity, and a letter after one is its unit.
  if (/^\d/.test(tail) || (/\d $/.test(kept) && tail.length < 4) || isFunctionWord(tail.split(" ")[0] ?? "")) return [];
  if (/\b(?:at|per|to) $/i.test(kept)) return [];
  const opensClause = /[,;] ?$/.test(kept);
  return KINDS[field].filter((kind) => {
    if (kind === "listedPlace") return opensClause || /^\p{Lu}/u.test(tail);
    if (/[,;]/.test(tail)) return false;
    return kind === "term" || (kind === "industry" && (opensClause || /^sic\b/i.test(tail)));
  });
}

/** The gazetteer takes any text for a list of places, and would make `nuts and Boston` of `nuts and bo`. */
function standsAlone({ kind, text, label }: Completion): boolean {
  return kind !== "place" || text.startsWith(label);
}

/** Takes from the kinds in turn, so that each is seen, and keeps each kind together. */
function share(groups: Completion[][], limit: number): Completion[] {
  const seen = new Set<string>();
  const distinct = groups.map((group) =>
    group.filter(({ kind, text, detail }) => {
      const key = kind === "company" || kind === "place" ? `${kind}:${text}:${detail}` : foldPhrase(text);
      return !seen.has(key) && seen.add(key);
    }),
  );
  const turns = distinct.flatMap((group, at) =>
    // The first kind is the field's own, and gets two turns to the others' one.
    group.map((completion, position) => ({ completion, turn: at === 0 ? position / 2 : position })),
  );
  const chosen = new Set(turns.toSorted((a, b) => a.turn - b.turn).slice(0, limit));
  return turns.filter((each) => chosen.has(each)).map(({ completion }) => completion);
}

/** Completes the longest ending of the text that begins something known, and keeps what stands before it. */
export function suggest(index: ListingIndex, { q, field, limit }: SuggestRequest): { completions: Completion[] } {
  const completer = completers.getOrInsertComputed(index, () => new Completer(index));
  const complete = (kinds: Kind[], typed: string): Completion[] =>
    // Twice as many are fetched, since some will be duplicates; places come without any.
    share(
      kinds.map((kind) => completer[kind](typed, kind === "place" ? limit : 2 * limit).filter(standsAlone)),
      limit,
    );

  const text = q.trim().replace(/\s+/g, " ");
  if (field === "location") return { completions: completer.place(q, limit) };
  // A finished clause, a quoted phrase and an exclusion are left as they are.
  if (!foldPhrase(text) || /[,;"”]$|(?:^|\s)-\S*$/.test(text)) return { completions: [] };
  if (field === "q" && PLACE_CUE.test(q)) return { completions: [] };
  const whole = complete(KINDS[field], text);
  if (whole.length > 0) return { completions: whole };
  for (const { index: start } of [...text.matchAll(/(?<=[\s,;])[\p{L}\p{N}]/gu)].slice(-MOST_WORDS)) {
    const [kept, tail] = [text.slice(0, start), text.slice(start)];
    const completions = complete(kindsAfter(kept, tail, field), tail);
    if (completions.length > 0)
      return { completions: completions.map((each) => ({ ...each, text: kept + each.text })) };
  }
  return { completions: [] };
}
