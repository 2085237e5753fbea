import { distance } from "fastest-levenshtein";
import { descriptionSimilarity } from "@/lib/corpus/description-similarity";
import type { Traits } from "./traits";

export interface Likeness {
  verdict: "same" | "ask";
  /** Short sentences, such as "The same name." */
  reasons: string[];
  /** From 0 to 100: the lower, the likelier that the two are one. */
  rank: number;
}

type TextTrait = { [Name in keyof Traits]: Traits[Name] extends string ? Name : never }[keyof Traits];

/** One letter in so many may differ between two spellings of a name. */
const LETTERS_A_SLIP = 7;
const NEAR_DESCRIPTION = 0.8;

/** "Plant 2" is not "Plant 1", nor is a joint venture one of its partners. */
const MARK = /\d|^(?:[ivx]+|jv|venture)$/;

function nearName(a: Traits, b: Traits): { reason: string; rank: number } | undefined {
  const marks = ({ nameWords }: Traits): string => nameWords.filter((word) => MARK.test(word)).join();
  if (marks(a) !== marks(b)) return undefined;
  if (distance(a.name, b.name) * LETTERS_A_SLIP <= Math.max(a.name.length, b.name.length)) {
    return { reason: "Nearly the same name.", rank: 45 };
  }
  const [short, long] = a.nameWords.length <= b.nameWords.length ? [a, b] : [b, a];
  const isPart = short.nameWords.every((word) => long.nameWords.includes(word));
  return isPart ? { reason: "One name is part of the other.", rank: 60 } : undefined;
}

function isNearDescription({ description: a }: Traits, { description: b }: Traits): boolean {
  return a !== null && b !== null && descriptionSimilarity(a, b) > NEAR_DESCRIPTION;
}

/** Whether two companies are one. A wrong "same" loses data, so it needs the name, a second witness and no dissent. */
export function compare(a: Traits, b: Traits): Likeness | undefined {
  const agree = (trait: TextTrait): boolean => a[trait] !== "" && a[trait] === b[trait];
  const differ = (trait: TextTrait): boolean => a[trait] !== "" && b[trait] !== "" && a[trait] !== b[trait];

  const isOtherTown = agree("city") ? differ("region") : differ("city") || differ("region") || differ("postalCode");
  if (differ("country") || (isOtherTown && !(agree("building") && agree("postalCode")))) return undefined;

  const witnesses = [
    agree("street") ? "The same address." : agree("building") && "The same building.",
    agree("site") && "The same web site.",
    agree("phone") && "The same phone number.",
  ].filter((reason) => reason !== false);
  const isOtherPlant = differ("building") || (differ("postalCode") && !agree("building"));
  const dissent = [
    isOtherPlant ? "The addresses differ." : differ("street") && "The suites differ.",
    isOtherTown && "The towns differ.",
    differ("legalForm") && agree("name") && "The legal forms differ.",
    differ("site") && "The web sites differ.",
  ].filter((reason) => reason !== false);

  const ask = (likeness: string[], rank: number): Likeness => ({
    verdict: "ask",
    reasons: [...likeness, ...witnesses, ...dissent],
    rank: rank - 10 * witnesses.length + 5 * dissent.length + (isOtherPlant ? 15 : 0),
  });

  if (agree("name")) {
    const isSame = dissent.length === 0 && (agree("street") || agree("site") || agree("phone"));
    if (isSame) return { verdict: "same", reasons: ["The same name.", ...witnesses], rank: 0 };
    return ask(witnesses.length === 0 && agree("city") ? ["The same name.", "The same town."] : ["The same name."], 35);
  }
  if (a.formerNames.includes(b.name) || b.formerNames.includes(a.name))
    return ask(["One has the other's former name."], 35);
  if (witnesses.length === 0) return undefined;
  const near = nearName(a, b);
  if (near) return ask([near.reason], near.rank);
  if (isOtherPlant) return undefined;
  if (isNearDescription(a, b)) return ask(["Nearly the same description."], 70);
  return agree("site") || witnesses.length > 1 ? ask([], 85) : undefined;
}
