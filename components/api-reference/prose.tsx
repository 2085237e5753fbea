import type { ReactNode } from "react";

/** A description from the document, whose only Markdown is `code`. */
export function Prose({ children = "" }: { children?: string }): ReactNode {
  return children.split("`").map((part, position) =>
    position % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a sentence have no identity but their position
      <code key={position} className="rounded bg-tint px-1 font-sans text-ink">
        {part}
      </code>
    ),
  );
}
