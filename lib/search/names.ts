import { PAUSE, type TermReader } from "@/lib/matching/words/term-reader";
import { words } from "@/lib/text/tokens";

const LEGAL_FORMS = new Set(
  "inc incorporated llc llp lp ltd limited corp corporation co company plc gmbh ag sa bv pty".split(" "),
);

/** A name's terms without pauses or a closing legal form, so that `Acme Co., Ltd.` is `acme`. */
export function nameTerms(reader: TermReader, name: string): string[] {
  const terms = reader.read(name).filter((term) => term !== PAUSE);
  while (terms.length > 1 && LEGAL_FORMS.has(terms.at(-1) ?? "")) terms.pop();
  return terms;
}

/** Equal for two spellings of one name: `A.B.C. Supply & Co.` and `abc supply`. Unlike its terms, it keeps every word. */
export function nameKey(name: string): string {
  const all = words(name).filter((word) => word !== "and" && word !== "the");
  while (all.length > 1 && LEGAL_FORMS.has(all.at(-1) ?? "")) all.pop();
  return all.join("");
}
