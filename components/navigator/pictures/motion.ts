/** How long a move takes, in milliseconds. */
export function moveDuration(): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 550;
}
