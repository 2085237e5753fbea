/** The words of a list, which spaces or line breaks part. */
export function setOf(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

export const CONJUNCTIONS: ReadonlySet<string> = setOf("and or");

export const PREPOSITIONS: ReadonlySet<string> = setOf(
  "of for from in into on onto to with within by at over under through between about per via near including",
);

/** What follows one of these is what a phrase is not about. */
export const NEGATIONS: ReadonlySet<string> = setOf("except excluding without not");

/** "can", "it" and "will" are missing on purpose: in trade they are a tin, computing and a legal paper. */
const EMPTY_WORDS = setOf(`a an the all any some more most such as also etc nec elsewhere classified eg ie vs
  is are was were be been being has have had do does did this that these those its their our your his her my we they
  you he she i me us them who whom whose which what when where while whether how than then there here but if so no nor
  both each either very just only too would should could may might must other others someone anyone somebody`);

/** A closed-class word: it shapes a phrase but names nothing. */
export function isFunctionWord(word: string): boolean {
  return EMPTY_WORDS.has(word) || CONJUNCTIONS.has(word) || PREPOSITIONS.has(word) || NEGATIONS.has(word);
}
