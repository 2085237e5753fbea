/** What the operator has taught the matcher: a further term for an industry, or the right industry for a text. */
export interface Lesson {
  kind: "term" | "correction";
  code: string;
  text: string;
}
