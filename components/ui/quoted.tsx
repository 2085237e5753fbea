import type { ReactNode } from "react";

/** A sentence with what stands between “ and ” emphasised. */
export function Quoted({ children }: { children: string }): ReactNode {
  return children.split(/“([^“”]*)”/).map((part, position) =>
    position % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence have no identity but their position
      <em key={position} className="font-medium text-ink not-italic">
        {part}
      </em>
    ),
  );
}
