import type { ReactNode } from "react";

/** A text with the given whole words marked, neighbours as one. */
export function Highlighted({ words, children }: { words: string[]; children: string }): ReactNode {
  if (words.length === 0) return children;
  const choices = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).sort((a, b) => b.length - a.length);
  const word = `(?:${choices.join("|")})(?![\\p{L}\\p{N}])`;
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${word}(?: ${word})*)`, "iu");
  return children.split(pattern).map((part, position) =>
    position % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a text have no identity but their position
      <mark key={position} className="rounded-xs bg-tint font-semibold text-inherit">
        {part}
      </mark>
    ),
  );
}
