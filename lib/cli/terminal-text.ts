/** A company's text for a terminal, where a control character in it could act as a command. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
