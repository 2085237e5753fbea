/** A permanent redirect that browsers ask about again, since a merge can be undone. */
export function movedTo(path: string): { status: 308; headers: Record<string, string> } {
  return { status: 308, headers: { Location: path, "Cache-Control": "no-cache" } };
}
